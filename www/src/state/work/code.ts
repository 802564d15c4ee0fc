// The student's code. No scene holds it: the editor shows the piece that the tab holds, and writes straight to it.
import { computed } from "@preact/signals";
import { sceneText, sceneWith } from "../sceneText";
import { journalOfStep } from "../screen";
import { stroke } from "../typing";
import { heldCode, hold } from "./holding";
import { Journal } from "./journal";
import { KINDS } from "./kinds";
import { newPiece, piecesOf } from "./shelf";

export const code = computed(() => heldCode.value?.code ?? "");

/** The id of the piece that has this text, which is made if there is none. */
export function keepCode(text: string, name?: string, journal = new Journal()): string {
  const known = piecesOf("code").find((piece) => piece.code === text);
  if (known) return known.id;
  const piece = { ...newPiece("code", sceneText(sceneWith({ ...KINDS.code.home })), name), code: text };
  journal.shelve(piece.id, piece);
  return piece.id;
}

/** Typing over a piece, or erasing it, leaves it as it was. */
export function editCode(text: string): void {
  const piece = heldCode.value;
  const { startsAnew, restores, gesture } = stroke("code", code.value, text, piece ?? null);
  const journal = journalOfStep(gesture);
  if (restores) journal.shelve(restores.id, restores);
  if (text === "") hold("code", "");
  else if (!piece || startsAnew) hold("code", keepCode(text, undefined, journal));
  else {
    hold("code", piece.id);
    journal.shelve(piece.id, { ...piece, code: text, changed: Date.now() });
  }
}
