// The records that one undoable step has replaced.
import { isFromAnotherTab, type Piece, pieceById, savePiece } from "./store";

export class Journal {
  /** Null for a piece that the step made. */
  private readonly earlier = new Map<string, Piece | null>();

  savePiece(id: string, piece: Piece | null): void {
    if (!this.earlier.has(id)) this.earlier.set(id, pieceById(id) ?? null);
    savePiece(id, piece);
  }

  /** Puts the records back, but for any that another tab has written since. Gives the journal of doing so. */
  rollBack(): Journal {
    const inverse = new Journal();
    for (const [id, piece] of this.earlier) if (!isFromAnotherTab(pieceById(id))) inverse.savePiece(id, piece);
    return inverse;
  }
}
