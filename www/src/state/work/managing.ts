// What the owner of a piece can do to it.
import { t } from "../../words";
import { remember, type Undo } from "../undo";
import { newPiece, type Piece, pieceById, shelve } from "./shelf";

export const nameOf = ({ name, kind, number }: Piece): string => name ?? `${t.workKinds[kind]} ${number}`;

function replace(id: string, piece: Piece | null): Undo {
  const before = pieceById(id) ?? null;
  shelve(id, piece);
  return () => replace(id, before);
}

function setName(id: string, name: string | null): Undo {
  const piece = pieceById(id);
  if (piece) shelve(id, { ...piece, name });
  return () => setName(id, piece?.name ?? null);
}

export function renamePiece({ id, name: old }: Piece, typed: string): void {
  const name = typed.trim() || null;
  if (name !== old) remember(setName(id, name));
}

export function duplicatePiece(piece: Piece): void {
  const copy = newPiece(piece.kind, piece.scene, t.copyOf(nameOf(piece)));
  remember(replace(copy.id, copy));
}

export const deletePiece = ({ id }: Piece): void => remember(replace(id, null));

export function restorePiece(piece: Piece): void {
  remember(replace(piece.id, piece));
}
