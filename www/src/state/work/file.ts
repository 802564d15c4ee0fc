// All of someone's work as one file.
import { isValid } from "js-base64";
import type { Refusal } from "../../engine";
import { allPieces, isKnown, newPiece, type Piece, pieceById, readPiece, savePiece } from "./store";

const VERSION = 1;

export const WORK_FILE = "my-work.prunelab.json";

export function workText(): string {
  const pieces = allPieces.value.map((piece) => ({ ...piece, scene: JSON.parse(piece.scene) }));
  return JSON.stringify({ prunelabWork: VERSION, pieces }, null, 1);
}

export const isWorkText = (text: string): boolean => /"prunelabWork"\s*:/.test(text) && /^\s*\{/.test(text);

const refusal = (cause: Refusal["cause"], message: string): Refusal => ({ cause, at: null, message });

function pieceOf({ id, kind, number, name, changed, scene, code, original }: Record<keyof Piece, unknown>): Piece {
  const isNamed = typeof id === "string" && typeof kind === "string" && (name === null || typeof name === "string");
  const isDated = Number.isSafeInteger(number) && typeof changed === "number" && !Number.isNaN(+new Date(changed));
  if (!isNamed || !isDated || typeof scene !== "object" || scene === null) throw new TypeError("not a piece");
  const text = typeof code === "string" && { code };
  const file = typeof original === "string" && isValid(original) && { original };
  return { id, kind, number, name, changed, scene: JSON.stringify(scene), ...text, ...file } as Piece;
}

function piecesInFile(text: string): Piece[] {
  let version: number;
  try {
    const file = JSON.parse(text);
    version = file.prunelabWork;
    if (!(version > VERSION)) return file.pieces.map(pieceOf);
  } catch {
    const message = "this is not a whole file of saved work; it may have been cut short";
    throw refusal({ code: "damagedScene", detail: "work" }, message);
  }
  throw refusal({ code: "newerScene", version, unknown: null }, "this work was saved by a newer prunelab");
}

/** Adds the file's pieces, and replaces none: one that has changed since is then there twice. */
export function loadWork(text: string): { added: number; known: number } {
  const found = piecesInFile(text);
  const contentOf = (piece: Piece) => (isKnown(piece) && readPiece(piece)?.made) || piece.scene;
  const isTwin = (a: Piece, b: Piece) =>
    a.kind === b.kind && a.name === b.name && a.original === b.original && contentOf(a) === contentOf(b);
  const fresh = found.filter((piece) => !allPieces.value.some((own) => isTwin(own, piece)));
  for (const piece of fresh) {
    const unused = newPiece(piece.kind, piece.scene);
    const isNumberTaken = allPieces.value.some(({ kind, number }) => kind === piece.kind && number === piece.number);
    const id = pieceById(piece.id) ? unused.id : piece.id;
    savePiece(id, { ...piece, id, number: isNumberTaken ? unused.number : piece.number });
  }
  return { added: fresh.length, known: found.length - fresh.length };
}
