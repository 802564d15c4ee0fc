// The student's answers on a tree. Any change withdraws the feedback on the old ones.

import { computed } from "@preact/signals";
import { gradeSheet, orRefusal, type Scene, type Sheet, type View } from "../../engine";
import { t } from "../../words";
import { action } from "../core/dispatch";
import { same } from "../core/same";
import { typingIn } from "../core/undoHistory";
import { homeworkAnswered } from "../homework/answering";
import { BEFORE_SEARCH } from "../scene/scenes";
import { switchMode } from "../scene/tabs";
import { drawnScene } from "../search/shown";
import { mainSearch, solving } from "../search/steps";
import { withValues } from "../search/unknowns";

type Entry = Sheet["entries"][number];
export type Blank = Exclude<keyof Entry, "path">;

export const practice = computed(() => drawnScene.value.practice);

export const graded = computed(() =>
  orRefusal(() => gradeSheet(mainSearch.value, practice.value.sheet, practice.value.windows)),
);

/** The first fault, once the student has asked for it. */
export const markedFault = computed(() => {
  const { checked, hints } = practice.value;
  return solving.value && (checked || hints > 0) ? graded.value[0]?.faults[0] : undefined;
});

export const withPractice = (scene: Scene, fields: Partial<Scene["practice"]>): Scene => ({
  ...scene,
  practice: { ...scene.practice, ...fields },
});

export const setPractice = action(
  { undo: "none", whilePending: true },
  ({ scene }, fields: Partial<Scene["practice"]>) => ({ scene: withPractice(scene, fields) }),
);

/** Back at the first step, the tree gives nothing away. */
export const chooseTask = action(
  { undo: "none", whilePending: true },
  ({ scene }, task: Scene["practice"]["task"]) => ({
    scene: { ...withPractice(scene, { task }), view: { ...scene.view, ...BEFORE_SEARCH, opened: [], closed: [] } },
    closed: null,
  }),
);

/** Checks the sheet, or gives a hint, and selects the first fault. */
export const askForFeedback = action(
  { undo: "none", whilePending: false },
  ({ scene }, fields: Partial<Pick<Scene["practice"], "checked" | "hints">>) => {
    const selected = graded.value[0]?.faults[0]?.path ?? null;
    return { scene: { ...withPractice(scene, fields), view: { ...scene.view, selected } } };
  },
);

export const changeSheet = action(
  { undo: "step", whilePending: false },
  ({ scene }, answers: Partial<Sheet>, gesture?: object) => {
    const sheet = { ...scene.practice.sheet, ...answers };
    if (same(sheet, scene.practice.sheet)) return undefined;
    const written = withPractice(scene, { sheet, checked: false, hints: 0 });
    return homeworkAnswered(scene, { sheet }) ?? { scene: written, edits: ["exercise"], gesture };
  },
);

export function entryAt(path: number[]): Entry {
  const blank = { path, value: "", alpha: "", beta: "" };
  return practice.value.sheet.entries.find((entry) => same(entry.path, path)) ?? blank;
}

export function write(path: number[], blank: Blank, text: string): void {
  const others = practice.value.sheet.entries.filter((entry) => !same(entry.path, path));
  changeSheet({ entries: [...others, { ...entryAt(path), [blank]: text }] }, typingIn(`${blank} ${path}`));
}

export const isCut = (path: number[]): boolean => practice.value.sheet.cuts.some((cut) => same(cut, path));

export function switchCut(path: number[]): void {
  const { cuts } = practice.value.sheet;
  if (path.length > 0) changeSheet({ cuts: isCut(path) ? cuts.filter((cut) => !same(cut, path)) : [...cuts, path] });
}

/** Shows the search itself, at a step or with `values` for its unknowns, and with a way back to the sheet. */
export const leaveSheet = action(
  { undo: "none", whilePending: false },
  ({ scene }, view: Pick<View, "step" | "selected">, values?: Record<string, string>) => {
    const search = values ? withValues(scene, values) : scene;
    return {
      scene: { ...search, mode: "explore", view: { ...search.view, ...view } },
      addsToHistory: true,
      notice: {
        text: () => t.practice.answersKept,
        offer: { label: () => t.practice.backToSheet, take: switchMode.with("practice") },
      },
    };
  },
);
