// What a sheet asks of a tree with unknowns, in place of its nodes' values.

import { computed } from "@preact/signals";
import { judgeRange, misjudgedLeaf, orRefusal, pose, type Sheet, type Style } from "../../engine";
import { same } from "../core/same";
import { typingIn } from "../core/undoHistory";
import { currentGame } from "../search/shown";
import { solving } from "../search/steps";
import { solution, solvedFor, surveyed, unknownNames } from "../search/unknowns";
import { changeSheet, practice, setPractice } from "./sheet";

/** Compared as text, so that typing an answer does not pose the question again. */
const pickedNode = computed(() => JSON.stringify(practice.value.about));

/** For which values is a node pruned, or a move chosen? Null if the unknown decides neither. */
export const rangeQuestion = computed(() => {
  const [unknown, solved] = [solvedFor.value, solution.value];
  if (!solving.value || unknown === undefined || !solved) return null;
  const picked: number[] | null = JSON.parse(pickedNode.value);
  const [posed] = orRefusal(() => pose(currentGame.value, solved, picked && Uint32Array.from(picked)));
  return posed ? { unknown, solved, ...posed } : null;
});

export type RangeQuestion = NonNullable<typeof rangeQuestion.value>;

const answersTo = (posed: RangeQuestion, { path, unknown }: Sheet["ranges"][number]): boolean =>
  unknown === posed.unknown && same(path, posed.question.path);

export const rangeFor = (posed: RangeQuestion): string =>
  practice.value.sheet.ranges.find((range) => answersTo(posed, range))?.text ?? "";

/** Each question about a tree keeps its own answer. */
export function writeRange(posed: RangeQuestion, text: string): void {
  const [unknown, path] = [posed.unknown, posed.question.path];
  const others = practice.value.sheet.ranges.filter((range) => !answersTo(posed, range));
  const ranges = text === "" ? others : [...others, { path, unknown, text }];
  changeSheet({ ranges }, typingIn(`range ${unknown} ${path}`));
}

export const judgement = computed(() => {
  const posed = rangeQuestion.value;
  return posed && judgeRange(currentGame.value, posed.solved, posed.question, rangeFor(posed));
});

export const askAbout = (about: number[]): void => setPractice({ about, checked: false, hints: 0 });

/** Which leaves can ever be pruned? */
export const asksPrunable = computed(() => solving.value && solvedFor.value === undefined && surveyed.value.length > 0);

/** The first leaf that the answer to that is wrong about. */
export const misjudged = computed(() => {
  const path = asksPrunable.value && misjudgedLeaf(surveyed.value, practice.value.sheet);
  return path ? surveyed.value.find((leaf) => same(leaf.path, Array.from(path))) : undefined;
});

/** How the sheet differs from one that asks for values. */
export const questionStyle = computed((): Style | null => {
  const posed = rangeQuestion.value;
  if (!posed && !asksPrunable.value) return null;
  return {
    omitsBlanks: true,
    blankWindows: false,
    fault: practice.value.checked ? misjudged.value?.path : null,
    openUnknowns: posed ? [posed.unknown] : unknownNames.value,
    question: posed?.question,
  };
});
