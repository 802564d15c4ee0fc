// The student's answers on a tree. Any change withdraws the feedback on the old ones.
import { computed } from "@preact/signals";
import { gradeSheet, orRefusal, type Scene, type Sheet } from "../engine";
import { t } from "../words";
import { addToHistory, placeOf } from "./away";
import { attempt, notice } from "./notice";
import { same } from "./same";
import { change } from "./screen";
import { annotate, pending, scene, show } from "./session";
import { mainSearch, solving } from "./steps";
import { switchMode } from "./tabs";
import { typingIn } from "./undo";

type Entry = Sheet["entries"][number];
export type Blank = Exclude<keyof Entry, "path">;

export const practice = computed(() => scene.value.practice);

export const graded = computed(() =>
  orRefusal(() => gradeSheet(mainSearch.value, practice.value.sheet, practice.value.windows)),
);

/** The first fault, once the student has asked for it. */
export const markedFault = computed(() => {
  const { checked, hints } = practice.value;
  return solving.value && (checked || hints > 0) ? graded.value[0]?.faults[0] : undefined;
});

export function practise(change: Partial<Scene["practice"]>): void {
  annotate(({ practice }) => ({ practice: { ...practice, ...change } }));
}

export function changeSheet(answers: Partial<Sheet>, gesture?: object): void {
  if (pending.value) return;
  const sheet = { ...practice.value.sheet, ...answers };
  const next = { ...scene.value, practice: { ...practice.value, sheet, checked: false, hints: 0 } };
  attempt(() => change(next, { edits: "exercise", gesture }));
}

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

/** Shows the search itself, with a way back to the sheet. */
export function leaveSheetFor(search: Scene): void {
  const sheet = scene.value;
  const next: Scene = { ...search, mode: "explore" };
  show(next);
  addToHistory(placeOf(sheet), placeOf(next));
  notice.value = {
    text: () => t.answersKept,
    offer: { label: () => t.backToSheet, take: () => switchMode("practice") },
  };
}
