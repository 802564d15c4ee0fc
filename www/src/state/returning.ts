// Ways back to one's work.
import { batch } from "@preact/signals";
import { orRefusal, type Scene } from "../engine";
import { left, loan, type Place } from "./away";
import { attempt, report } from "./notice";
import { sceneFrom, sceneWith } from "./sceneText";
import { open, type Visit } from "./screen";
import { pending, show, withReadingNotice } from "./session";
import { KINDS } from "./work/kinds";
import { type Piece, pieceById, readPiece } from "./work/store";

/** The piece under the usual settings, and failing that as a draft. */
function plainer({ kind }: Piece, scene: Scene): Scene[] {
  const { source, mode, panel, drafts, log, practice, lab } = scene;
  const made = KINDS[kind].made(scene);
  const fields = { mode, panel, drafts, log, practice, lab };
  const plain = sceneWith({ ...fields, source, options: kind === "formula" ? { eval: made } : {} });
  if (kind === "formula") return [plain, sceneWith({ ...fields, source, drafts: { formula: made } })];
  return kind === "tree" ? [plain, sceneWith({ ...fields, source: "[0]", drafts: { tree: made } })] : [plain];
}

/** A piece opens even if the search that it was last left with is refused, or is cancelled. */
export function openPiece(piece: Piece, visit: Visit = {}, text = piece.scene): void {
  const opening = { ...visit, holds: { ...visit.holds, [piece.kind]: piece.id } };
  withReadingNotice(text, () =>
    batch(() => {
      const scene = sceneFrom(text);
      const [, refusal] = orRefusal(() => open(scene, opening));
      if (refusal) {
        plainer(piece, scene).some((plain) => !orRefusal(() => open(plain, opening))[1]);
        report(refusal);
      } else if (pending.value) {
        plainer(piece, scene).some((plain) => !orRefusal(() => show(plain))[1]);
        show(scene);
      }
    }),
  );
}

/** To the screen as it was, unless its work has changed since. */
export function returnTo(place: Place, visit: Visit = {}): void {
  const piece = pieceById(place.piece);
  attempt(() => {
    const scene = sceneFrom(place.scene);
    const asItWas = { ...visit, holds: place.held };
    if (!piece) open(scene, asItWas);
    else if (readPiece(piece)?.made === KINDS[piece.kind].made(scene)) openPiece(piece, asItWas, place.scene);
    else openPiece(piece, visit);
  });
}

export function backToWork(): void {
  if (left.value) returnTo(left.value);
}

/** Takes back the screen that was lent, as `adjust` wants it now. */
export function endLoan(adjust: (lent: Scene) => Scene): void {
  const from = loan.value?.from;
  if (from) attempt(() => open(adjust(sceneFrom(from.scene)), { holds: from.held, isInHistory: true }));
}
