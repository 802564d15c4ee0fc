// Typing into a tree, a formula, a log or code. Typing over a document, or erasing it, starts another and leaves it as it was.
import type { Change } from "../core/change";
import type { Screen } from "../core/state";
import { typingIn } from "../core/undoHistory";
import type { Document } from "./document";
import { type DocumentKind, KINDS } from "./kinds";
import { openDocument } from "./open";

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

export const insertedLength = (before: string, after: string): number => after.length - keptLength(before, after);

const replacesMost = (before: string, after: string): boolean =>
  before.length >= SHORTEST_KEPT && keptLength(before, after) < before.length / 2;

/** A run of edits that only delete. `from` is what there was before it, until that has been put back. */
let erasing: { remains: string; from?: { text: string; document?: Document } } | undefined;

/** The part of a change that comes of typing `text` in a box. It has `open` if the text goes to a new document. */
export function typed(
  screen: Screen,
  kind: DocumentKind,
  text: string,
): Pick<Change, "open" | "documents" | "gesture"> {
  const document = openDocument(screen, kind);
  const before = document?.code ?? KINDS[kind].text(screen.scene);
  const open = { [kind]: undefined };
  // Chromium reports an edit of several lines more than once, and a repeat is of the same kind.
  const erases = text === before ? erasing?.remains === text : insertedLength(before, text) === 0;
  if (!erases) {
    erasing = undefined;
    return replacesMost(before, text) ? { open, gesture: typingIn(kind, { anew: true }) } : { gesture: typingIn(kind) };
  }
  const from = erasing?.remains === before ? erasing.from : { text: before, document };
  const isErased = from !== undefined && replacesMost(from.text, text);
  erasing = { remains: text, from: isErased ? undefined : from };
  const gesture = typingIn(`erasing ${kind}`);
  if (!isErased) return { gesture };
  // A document that the erasing itself made is no one's work.
  const isOfThisRun = document && (!from.document || from.document.id === document.id);
  return { open, gesture, documents: new Map(isOfThisRun ? [[document.id, from.document ?? null]] : []) };
}
