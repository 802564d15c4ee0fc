// Web storage, which may be full or blocked.

import { type Signal, signal } from "@preact/signals";
import { ownPartOfTab } from "../../engine/lessonInFile";

export type Area = "localStorage" | "sessionStorage";

export const embedded = new URLSearchParams(location.search).has("embed");

/** What could not be stored when it was last tried. */
export const unstored = signal<string[]>([]);

const nameOf = (key: string, area: Area) => `prunelab.${area === "sessionStorage" ? ownPartOfTab : ""}${key}`;

export function stored(key: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(nameOf(key, area));
  } catch {
    return null;
  }
}

/** Whether it was kept. */
export function setStored(key: string, value: string, area: Area = "localStorage"): boolean {
  const name = `${area} ${key}`;
  const failedBefore = unstored.peek().includes(name);
  try {
    window[area].setItem(nameOf(key, area), value);
    if (failedBefore) unstored.value = unstored.peek().filter((other) => other !== name);
    return true;
  } catch {
    if (!failedBefore) unstored.value = [...unstored.peek(), name];
    return false;
  }
}

/** Undefined if there is none, or it is damaged. */
export function storedData(key: string, area?: Area): unknown {
  try {
    return JSON.parse(stored(key, area) ?? "");
  } catch {
    return undefined;
  }
}

/** Plain data, of which `brief` outlives a reload of this tab. Embedded views share their tab, so theirs does not. */
export function tabSignal<T extends object | string | boolean>(
  key: string,
  initial: T,
  brief = (value: T) => value,
): Signal<T> {
  if (embedded) return signal(initial);
  const found = storedData(key, "sessionStorage");
  const kept = signal(found?.constructor === initial.constructor ? (found as T) : initial);
  kept.subscribe((value) => setStored(key, JSON.stringify(brief(value)), "sessionStorage"));
  return kept;
}
