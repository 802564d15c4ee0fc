// The student's code. No scene holds it: the editor shows the piece that the tab holds, and writes straight to it.
import { computed } from "@preact/signals";
import { fromUint8Array, toUint8Array } from "js-base64";
import { encodePython } from "../../engine";
import { sceneText, sceneWith } from "../sceneText";
import { journalOfStep } from "../screen";
import { stroke } from "../typing";
import { heldCode, hold } from "./holding";
import { Journal } from "./journal";
import { KINDS } from "./kinds";
import { newPiece, type Piece, piecesOf } from "./store";

export const code = computed(() => heldCode.value?.code ?? "");

const USUAL_NAME = "multiAgents.py";

/** The file that a text was read from. */
export interface CodeFile {
  name?: string;
  bytes?: Uint8Array;
}

const fileOf = (piece: Piece | undefined): CodeFile => ({
  name: piece?.name ?? undefined,
  bytes: piece?.original ? toUint8Array(piece.original) : undefined,
});

/** In base64. There is none to keep if the text alone gives these bytes. */
function originalOf(text: string, bytes: Uint8Array): string | undefined {
  const given = fromUint8Array(bytes);
  return given === fromUint8Array(encodePython(text, new Uint8Array())) ? undefined : given;
}

/** The id of the piece that has this text, which is made if there is none. */
export function keepCode(text: string, { name, bytes }: CodeFile = {}, journal = new Journal()): string {
  const original = bytes && originalOf(text, bytes);
  const known = piecesOf("code").find((piece) => piece.code === text && (!bytes || piece.original === original));
  if (known) return known.id;
  // The usual name would not tell it from the last one.
  const blank = newPiece("code", sceneText(sceneWith({ ...KINDS.code.home })), name === USUAL_NAME ? null : name);
  journal.savePiece(blank.id, { ...blank, code: text, ...(original && { original }) });
  return blank.id;
}

/** The file that the code came from, with the student's edits and no other change. */
export function codeAsFile(): { name: string; bytes: Uint8Array<ArrayBuffer> } {
  const { name, bytes: original = new Uint8Array() } = fileOf(heldCode.value);
  const bytes = encodePython(code.value, original) as Uint8Array<ArrayBuffer>;
  return { name: name && /\.(py|md)$/.test(name) ? name : USUAL_NAME, bytes };
}

/** Typing over a piece, or erasing it, leaves it as it was. */
export function editCode(text: string): void {
  const piece = heldCode.value;
  const { startsAnew, restores, gesture } = stroke("code", code.value, text, piece ?? null);
  const journal = journalOfStep(gesture);
  if (restores) journal.savePiece(restores.id, restores);
  if (text === "") hold("code", "");
  else if (!piece || startsAnew) hold("code", keepCode(text, fileOf(piece), journal));
  else {
    hold("code", piece.id);
    journal.savePiece(piece.id, { ...piece, code: text, changed: Date.now() });
  }
}
