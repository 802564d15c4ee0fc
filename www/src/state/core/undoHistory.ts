// The steps that can be taken back, or made again.

import type { Updates } from "../documents/document";
import { documentById, messageCount } from "../documents/store";
import { type Screen, screenOf } from "./state";

export interface UndoStep {
  /** There is none for a step that changed documents alone. */
  screen?: Screen;
  /** The records that the step replaced. */
  documents: Updates;
  /** The store's `messageCount` at the time, which tells whether another tab has written since. */
  messageCount: number;
  gesture?: object;
}

export interface UndoHistory {
  past: UndoStep[];
  future: UndoStep[];
}

const MOST_STEPS = 200;
/** Each step holds its documents whole, and a lesson with pictures has millions of characters. */
const MOST_CHARACTERS = 60_000_000;

/** The earliest steps go first. */
function withinMemory(steps: UndoStep[]): UndoStep[] {
  let held = 0;
  const lastDropped = steps.findLastIndex(({ documents }) => {
    for (const document of documents.values()) held += document?.scene.length ?? 0;
    return held > MOST_CHARACTERS;
  });
  return steps.slice(lastDropped + 1).slice(1 - MOST_STEPS);
}

/** The step that takes back `updates`, which have not been saved yet. */
export function stepBefore(screen: Screen | false | undefined, updates: Updates): UndoStep {
  const documents = new Map([...updates.keys()].map((id) => [id, documentById(id) ?? null]));
  return { screen: screen ? screenOf(screen) : undefined, documents, messageCount: messageCount() };
}

/** The records that several steps, taken together, replaced. */
export const replacedBy = (steps: UndoStep[]): Updates =>
  new Map(steps.toReversed().flatMap(({ documents }) => [...documents]));

/** An edit that is no step of its own, such as the search's reply to a move, undoes with the last step. */
export function withinLastStep(history: UndoHistory, before: Screen, updates: Updates): UndoHistory {
  const last = history.past.at(-1);
  // A step without a screen, such as a renaming, would take the document back and leave the screen ahead of it.
  if (last && !last.screen) return withStep(history, before, updates);
  if (last) last.documents = replacedBy([last, stepBefore(false, updates)]);
  return { ...history, future: [] };
}

export function withStep(
  history: UndoHistory,
  before: Screen | false,
  updates: Updates,
  gesture?: object,
): UndoHistory {
  const [last, step] = [history.past.at(-1), { ...stepBefore(before, updates), gesture }];
  if (!gesture || gesture !== last?.gesture || history.future.length > 0)
    return { past: [...withinMemory(history.past), step], future: [] };
  last.documents = replacedBy([last, step]);
  return history;
}

/** Keystrokes closer than this undo together. */
const BURST_MILLISECONDS = 800;
let burst = { field: "", at: 0 };

/** The gesture of a keystroke: the same one for as long as typing goes on in this field. */
export function typingIn(field: string, { anew = false } = {}): object {
  const now = performance.now();
  if (!anew && burst.field === field && now - burst.at < BURST_MILLISECONDS) burst.at = now;
  else burst = { field, at: now };
  return burst;
}
