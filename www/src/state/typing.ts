// Typing into a tree, a formula or a log.
import type { Change } from "./screen";
import { typingIn } from "./undo";
import { KINDS, type WorkKind } from "./work/kinds";
import { wanted } from "./world";

/** A shorter text is no loss. */
const SHORTEST_KEPT = 5;

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Whether one edit did away with most of a text, as pasting or typing over all of it does. */
export function replacesMost(before: string, after: string): boolean {
  const start = sharedStart(before, after);
  let end = 0;
  while (end < Math.min(before.length, after.length) - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length >= SHORTEST_KEPT && start + end < before.length / 2;
}

/** What it is to type `text` in a box. Typing over a piece starts another, and the first stays as it was. */
export function typed(kind: WorkKind, text: string): Change {
  return { edits: kind, gesture: typingIn(kind), startsAnew: replacesMost(KINDS[kind].made(wanted.value), text) };
}
