// The screen of each entry in the browser's history. An entry holds only an id: by the time that the page hears of a
// link, the entry that was left can no longer be written. An embedded view leaves its host's history alone.

import { isLong, orRefusal } from "../../engine";
import type { Screen } from "../core/state";
import { newId } from "../documents/document";
import { type PackedScreen, packed, unpacked } from "./autosave";
import { embedded, tabSignal } from "./storage";

const MOST_ENTRIES = 30;

type Entry = [id: string, screen: PackedScreen];

/** Web storage has no room for a long text. */
const entries = tabSignal<Entry[]>("history", [], (all) => all.filter(([, { scene }]) => !isLong(scene)));
const currentId = tabSignal<string>("entry", "");

function leave(screen: Screen): void {
  const id = currentId.value;
  if (id)
    entries.value = [...entries.value.filter(([other]) => other !== id).slice(1 - MOST_ENTRIES), [id, packed(screen)]];
}

function enter(how: "pushState" | "replaceState"): void {
  const entry = newId();
  try {
    // Without its link, a reload gives the work in progress.
    history[how]({ entry }, "", location.href.split("#")[0]);
    currentId.value = entry;
  } catch {
    // Browsers limit the rate of new entries. The page's own Back still works.
  }
}

export function addHistoryEntry(left: Screen): void {
  if (embedded) return;
  leave(left);
  enter("pushState");
}

/** Notes that the browser has gone from the screen `left` to another entry. Gives that entry's screen, if it has had one. */
export function arriveAtEntry(left: Screen | undefined): Screen | undefined {
  const id: string | undefined = history.state?.entry;
  if (embedded || id === currentId.value) return undefined;
  if (left) leave(left);
  if (id) currentId.value = id;
  else enter("replaceState");
  const [, screen] = entries.value.find(([other]) => other === id) ?? [];
  return (screen && orRefusal(() => unpacked(screen))[0]) ?? undefined;
}
