// What the owner of a piece can do to it.
import { t } from "../../words";
import { remember, type Undo } from "../undo";
import { Journal } from "./journal";
import { newPiece, type Piece } from "./store";

export const nameOf = ({ name, kind, number }: Piece): string => name ?? `${t.workKinds[kind]} ${number}`;

const undoing =
  (journal: Journal): Undo =>
  () =>
    undoing(journal.rollBack());

function replace(id: string, piece: Piece | null): void {
  const journal = new Journal();
  journal.savePiece(id, piece);
  remember(undoing(journal));
}

export function renamePiece(piece: Piece, typed: string): void {
  const name = typed.trim() || null;
  if (name !== piece.name) replace(piece.id, { ...piece, name });
}

export function duplicatePiece(piece: Piece): void {
  const copy = {
    ...newPiece(piece.kind, piece.scene, t.copyOf(nameOf(piece))),
    code: piece.code,
    original: piece.original,
  };
  replace(copy.id, copy);
}

export const deletePiece = ({ id }: Piece): void => replace(id, null);
export const restorePiece = (piece: Piece): void => replace(piece.id, piece);
