// The student's answers on a tree. Any change withdraws the feedback on the old ones.
import type { Scene, Sheet } from "../engine";
import { same } from "./same";
import { annotate, scene } from "./world";

type Entry = Sheet["entries"][number];

export function practise(change: Partial<Scene["practice"]>): void {
  annotate(({ practice }) => ({ practice: { ...practice, ...change } }));
}

export function changeSheet(change: Partial<Sheet>): void {
  practise({ sheet: { ...scene.value.practice.sheet, ...change }, checked: false, hints: 0 });
}

export function entryAt(path: number[]): Entry {
  return (
    scene.value.practice.sheet.entries.find((entry) => same(entry.path, path)) ?? {
      path,
      value: "",
      alpha: "",
      beta: "",
    }
  );
}

export function write(path: number[], change: Partial<Entry>): void {
  const others = scene.value.practice.sheet.entries.filter((entry) => !same(entry.path, path));
  changeSheet({ entries: [...others, { ...entryAt(path), ...change }] });
}

export const isCut = (path: number[]): boolean => scene.value.practice.sheet.cuts.some((cut) => same(cut, path));

export function switchCut(path: number[]): void {
  const { cuts } = scene.value.practice.sheet;
  if (path.length > 0) changeSheet({ cuts: isCut(path) ? cuts.filter((cut) => !same(cut, path)) : [...cuts, path] });
}
