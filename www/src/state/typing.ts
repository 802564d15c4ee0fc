// Typing into a tree, a formula, a log or code. Typing over a piece, or erasing it, starts another and leaves it as it was.
import type { Change } from "./screen";
import { requested } from "./session";
import { typingIn } from "./undo";
import { heldIn } from "./work/holding";
import { KINDS, type WorkKind } from "./work/kinds";
import type { Piece } from "./work/store";

/** A shorter text is no loss. */
const SHORTEST_KEPT = 5;

/** How many characters at its two ends an edit has left alone. */
function keptLength(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return start + end;
}

const replacesMost = (before: string, after: string): boolean =>
  before.length >= SHORTEST_KEPT && keptLength(before, after) < before.length / 2;

/** A run of edits that only delete. `from` is what there was before it, until that has been put back. */
let erasing: { left: string; from?: { text: string; piece: Piece | null } } | undefined;

type Stroke = Pick<Change, "startsAnew" | "restores" | "gesture">;

/** What an edit does to `piece`, whose text is `before`. */
export function stroke(kind: WorkKind, before: string, text: string, piece: Piece | null): Stroke {
  // Chromium reports an edit of several lines more than once, and a repeat is of the same kind.
  const erases = text === before ? erasing?.left === text : keptLength(before, text) === text.length;
  if (!erases) {
    erasing = undefined;
    const startsAnew = replacesMost(before, text);
    return { startsAnew, gesture: typingIn(kind, { anew: startsAnew }) };
  }
  const from = erasing?.left === before ? erasing.from : { text: before, piece };
  const isErased = from !== undefined && replacesMost(from.text, text);
  erasing = { left: text, from: isErased ? undefined : from };
  const gesture = typingIn(`erasing ${kind}`);
  return isErased ? { gesture, startsAnew: true, restores: from.piece } : { gesture };
}

/** What it is to type `text` in a box. */
export function typed(kind: WorkKind, text: string): Change {
  const before = KINDS[kind].made(requested.value);
  return { ...stroke(kind, before, text, heldIn(requested.value, kind) ?? null), edits: kind };
}
