// The two ways in which one scene replaces another: `change` is the user's doing, and `open` brings something else.
import { batch } from "@preact/signals";
import { kindOf, type Scene } from "../engine";
import { t } from "../words";
import { addToHistory, type Borrower, left, loan, placeOf } from "./away";
import { notice } from "./notice";
import { BEFORE_SEARCH, movesOf, pending, requested, show } from "./session";
import { isUnderWay, remember, travel, type Undo } from "./undo";
import {
  foremost,
  type Held,
  held,
  heldIn,
  hold,
  holdAllIn,
  pieceIn,
  piecesIn,
  resumed,
  staysIn,
  updateSettings,
  writePiece,
} from "./work/holding";
import { Journal } from "./work/journal";
import { isInFront, type WorkKind } from "./work/kinds";
import { type Piece, pieceById } from "./work/store";

/** Undoing what was done in another tab must not show the search that is being practised. */
function stillPractising(earlier: Scene, now: Scene): Scene {
  if (now.mode !== "practice" || earlier.mode === "practice" || earlier.source !== now.source) return earlier;
  // The editor gives nothing away, and code must not change out of sight.
  if (isInFront("code", earlier)) return earlier;
  const view = { ...earlier.view, ...BEFORE_SEARCH };
  return { ...earlier, mode: now.mode, panel: null, view, practice: { ...earlier.practice, task: now.practice.task } };
}

/** The way back to the present screen, and to the pieces as the journal will have found them. */
function wayBack(journal: () => Journal): Undo {
  const before = { scene: requested.value, held: held.value, loan: loan.value };
  return () =>
    batch(() => {
      const again = wayBack(() => inverse);
      show(stillPractising(before.scene, requested.value));
      const inverse = journal().rollBack();
      held.value = before.held;
      loan.value = before.loan;
      if (!loan.value) updateSettings(before.scene);
      return again;
    });
}

export interface Change {
  /** The kind of work that it edits. The piece on screen is written to, or else a new one is made. */
  edits?: WorkKind;
  /** It leaves the piece on screen, and makes another. */
  startsAnew?: boolean;
  /** What the piece that it leaves goes back to. Null if there was none. */
  restores?: Piece | null;
  /** Changes with the same gesture undo together. */
  gesture?: object;
}

/** The journal of the latest undo step. */
let journal = new Journal();

/** For an edit that changes no scene. Undoing it still brings back the screen on which it was made. */
export function journalOfStep(gesture: object | undefined): Journal {
  if (isUnderWay(gesture)) return journal;
  const own = new Journal();
  const undo = wayBack(() => own);
  remember(undo, gesture);
  journal = own;
  return own;
}

function writeEdit(before: Scene, next: Scene, { edits, startsAnew, restores }: Change): void {
  if (!edits) return;
  const piece = heldIn(before, edits);
  if (piece && restores !== undefined) journal.savePiece(piece.id, restores);
  writePiece(edits, next, { piece: startsAnew ? undefined : piece, journal });
  // A tournament stays with its maze while that is redrawn.
  const tournament = edits === "maze" && piece && heldIn(before, "tournament");
  if (tournament) writePiece("tournament", next, { piece: tournament, journal });
}

function sayIfMovesDropped(before: Scene, next: Scene): void {
  const kept = movesOf(next);
  const isDropped = before.source === next.source && movesOf(before).some((move, ply) => move !== kept[ply]);
  if (!isDropped) return;
  const text = () => (next.ply === 0 && before.ply > 0 ? t.gameRestarted : t.laterMovesDropped);
  notice.value = { text, offer: { label: () => t.bringBack, take: () => travel("past") } };
}

/** Makes an undoable change. It throws a refusal, and then nothing has changed. */
export function change(next: Scene, how: Change = {}): void {
  const before = requested.value;
  // Answers go when their tree is edited, from whichever tab.
  const missed = piecesIn(before).filter(({ kind }) => isInFront(kind, before) || kind === "exercise");
  const own = new Journal();
  const undo = wayBack(() => own);
  const heldBefore = held.value;
  batch(() => {
    show(next);
    if (!isUnderWay(how.gesture)) {
      remember(undo, how.gesture);
      journal = own;
      notice.value = null;
    }
    writeEdit(before, next, how);
    if (!loan.value) updateSettings(next, how.edits);

    const gone = missed.find((piece) => pieceById(piece.id) && !staysIn(next, piece));
    const atRisk = pending.value && how.edits && heldIn(next, how.edits);
    if (gone) left.value = { ...placeOf(before, gone), held: heldBefore };
    else if (atRisk) left.value = placeOf(next, atRisk);
    sayIfMovesDropped(before, next);
  });
}

export interface Visit {
  /** It comes from a link, a lesson or a scene's file, so an edit makes a new piece even where the text is one's own. */
  isForeign?: boolean;
  /** The pieces that it is known to show. */
  holds?: Held;
  borrower?: Borrower;
  /** It needs no entry in the browser's history. */
  isInHistory?: boolean;
}

function holdFor(next: Scene, { isForeign, holds }: Visit): void {
  // A log or code is still there on the next visit to its tab, and a formula after a look at another game.
  const { log, code, formula } = held.value;
  held.value = { ...(isForeign ? { log, code, formula } : held.value), ...holds };
  if (kindOf(next.source) === "maze" && (isForeign || !pieceIn(next, "formula"))) hold("formula", undefined);
  if (!isForeign) holdAllIn(next);
}

/** Shows something else, and writes to no piece's content. It throws a refusal, and then nothing has changed. */
export function open(scene: Scene, visit: Visit = {}): void {
  const before = requested.value;
  const next = visit.holds?.exercise ? scene : resumed(scene);
  const shown = piecesIn(before);
  const undo = wayBack(() => new Journal());
  const from = placeOf(before);
  batch(() => {
    show(next);
    remember(undo);
    notice.value = null;
    if (!loan.value) updateSettings(before);
    holdFor(next, visit);

    const gone = foremost(
      shown.filter((piece) => !staysIn(next, piece)),
      before,
    );
    if (gone) left.value = { ...from, piece: gone.id };
    if (gone && !visit.isInHistory) addToHistory({ ...from, piece: gone.id }, placeOf(next));

    const { borrower } = visit;
    // With no work to give back, a finding may stay on screen.
    const isLent = borrower === "replay" || (borrower === "finding" && gone !== undefined);
    if (loan.value?.to !== borrower) loan.value = borrower && isLent ? { to: borrower, from } : null;
  });
}
