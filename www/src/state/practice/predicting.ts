// Predict: the search moves on only by an answer, so nothing shows before it has been asked for.

import { computed, signal } from "@preact/signals";
import {
  type Fault,
  isAnAnswer,
  judgePrediction,
  nextQuestion,
  type Prediction,
  type Scene,
  type Search,
} from "../../engine";
import type { Change } from "../core/change";
import { action } from "../core/dispatch";
import { atStep, lastStep, mainSearch, stepIndex } from "../search/steps";
import { type Blank, withPractice } from "./sheet";

const judged = signal<{ search: Search; step: number; faults: Fault[] | null } | null>(null);

/** The question that led to the step on screen, with what was wrong in its answer, unless it was skipped. */
export const answered = computed(() => {
  const last = judged.value;
  return last?.search === mainSearch.value && last.step === stepIndex.value ? last : null;
});

const upcoming = computed(() => nextQuestion(mainSearch.value, stepIndex.value));

/** The step that is being asked about. The one before it is on screen. */
export const question = computed(() =>
  !answered.value && upcoming.value === stepIndex.value + 1 ? upcoming.value : undefined,
);

export const stage = computed(() => {
  if (stepIndex.value === 0 && upcoming.value !== undefined) return "start";
  if (stepIndex.value === lastStep.value) return "again";
  return upcoming.value === undefined ? "result" : "next";
});

/** The first part of a guess that is empty, or is no number. Such a guess is not marked. */
export function unreadablePart(guess: Prediction): Blank | undefined {
  const search = mainSearch.value;
  const hasWindow = question.value !== undefined && search.seek(question.value).stack.at(-1)?.window;
  const parts: Blank[] = hasWindow ? ["value", "alpha", "beta"] : ["value"];
  return parts.find((part) => !isAnAnswer(search, guess[part]));
}

export const answer = action({ undo: "step", whilePending: false }, ({ scene }, guess: Prediction) => {
  const [search, step] = [mainSearch.value, question.value];
  if (step === undefined || unreadablePart(guess)) return undefined;
  const faults = judgePrediction(search, step, guess);
  const { asked, right } = scene.practice;
  const tally = { asked: asked + 1, right: right + Number(faults.length === 0) };
  judged.value = { search, step, faults };
  return { scene: { ...withPractice(scene, tally), view: { ...scene.view, step, selected: null } } };
});

/** Shows the answer, and counts none. */
export const reveal = action({ undo: "none", whilePending: false }, ({ scene }) => {
  const step = question.value;
  if (step === undefined) return undefined;
  judged.value = { search: mainSearch.value, step, faults: null };
  return { scene: { ...scene, view: { ...scene.view, step, selected: null } } };
});

function atQuestion(scene: Scene, step: number): Change {
  judged.value = null;
  return atStep(scene, step);
}

/** To the next question, or after the last one to the result. */
export const proceed = action(
  { undo: "none", whilePending: false },
  ({ scene }) =>
    question.value === undefined &&
    atQuestion(scene, upcoming.value === undefined ? lastStep.value : upcoming.value - 1),
);

export const startAgain = action({ undo: "none", whilePending: false }, ({ scene }) => atQuestion(scene, 0));

export const resetTally = action({ undo: "step", whilePending: true }, ({ scene }) => ({
  scene: withPractice(scene, { asked: 0, right: 0 }),
}));
