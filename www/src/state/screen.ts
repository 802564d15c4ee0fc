// The two ways in which one scene replaces another: `change` is the user's doing, and `open` brings something else.
import { batch, computed } from "@preact/signals";
import { kindOf, type Scene } from "../engine";
import { t } from "../words";
import { notice } from "./notice";
import { sceneText } from "./sceneText";
import { embedded, tabSignal } from "./storage";
import { isUnderWay, remember, travel, type Undo } from "./undo";
import { type Held, held, hold, pieceIn, piecesIn, resumed, updateSettings, writePiece } from "./work/holding";
import { KINDS, type WorkKind } from "./work/kinds";
import { type Piece, pieceById } from "./work/shelf";
import { movesOf, show, wanted } from "./world";

/** A screen to come back to. `piece` is the work that was in front on it. */
export interface Place {
  scene: string;
  held: Held;
  piece?: string;
}

/** A replay or a finding only borrows the screen: the tab that lent it gets it back. */
export type Borrower = "replay" | "finding";

export const loan = tabSignal<{ to: Borrower; from: Place } | null>("loan", null);
/** Where the work was that last had to leave the screen. */
export const left = tabSignal<Place | null>("left", null);

/** That work, for as long as it is away. */
export const workAway = computed((): Piece | undefined => {
  const piece = pieceById(left.value?.piece);
  return piece && pieceIn(wanted.value, piece.kind)?.id !== piece.id ? piece : undefined;
});

const placeOf = (scene: Scene, piece?: Piece): Place => ({
  scene: sceneText(scene),
  held: held.value,
  piece: piece?.id,
});

function isInFront({ kind }: Piece, { mode, panel }: Scene): boolean {
  const { home } = KINDS[kind];
  return home?.mode === mode && (mode !== "lab" || home.panel === (panel ?? "formula"));
}

/** The way back to the present screen. The piece that an edit wrote to goes back with it. */
function wayBack(edited?: Piece): Undo {
  const before = { scene: wanted.value, held: held.value, loan: loan.value };
  return () =>
    batch(() => {
      const again = wayBack(edited);
      const piece = edited && pieceIn(wanted.value, edited.kind);
      show(before.scene);
      [held.value, loan.value] = [before.held, before.loan];
      if (piece && piece.id === edited?.id) writePiece(piece.kind, before.scene, piece);
      if (!loan.value) updateSettings(before.scene);
      return again;
    });
}

export interface Change {
  /** The kind of work that it edits. The piece on screen is written to, or else a new one is made. */
  edits?: WorkKind;
  /** It makes a new piece in any case. */
  startsAnew?: boolean;
  /** Changes with the same gesture undo together. */
  gesture?: object;
}

function sayIfMovesDropped(before: Scene, next: Scene): void {
  const kept = movesOf(next);
  const isDropped = before.source === next.source && movesOf(before).some((move, ply) => move !== kept[ply]);
  if (!isDropped) return;
  const text = () => (next.ply === 0 && before.ply > 0 ? t.gameRestarted : t.laterMovesDropped);
  notice.value = { text, offer: { label: () => t.bringBack, take: () => travel("past") } };
}

/** Makes an undoable change. It throws a refusal, and then nothing has changed. */
export function change(next: Scene, { edits, startsAnew, gesture }: Change = {}): void {
  const before = wanted.value;
  const edited = edits && !startsAnew ? pieceIn(before, edits) : undefined;
  const others = piecesIn(before).filter((piece) => piece !== edited && isInFront(piece, before));
  const undo = wayBack(edited);
  batch(() => {
    show(next);
    if (startsAnew || !isUnderWay(gesture)) {
      remember(undo, gesture);
      notice.value = null;
    }
    const gone = others.find((piece) => pieceIn(next, piece.kind) !== piece);
    if (gone) left.value = placeOf(before, gone);
    if (edits) writePiece(edits, next, edited ?? pieceIn(next, edits));
    if (!loan.value) updateSettings(next);
    sayIfMovesDropped(before, next);
  });
}

export interface Visit {
  /** The pieces that it is known to show. */
  holds?: Held;
  borrower?: Borrower;
  /** The browser's history has led here, so it needs no new entry. */
  isInHistory?: boolean;
}

/** Shows something else, and writes to no piece's content. It throws a refusal, and then nothing has changed. */
export function open(scene: Scene, { holds = {}, borrower, isInHistory }: Visit = {}): void {
  const before = wanted.value;
  const next = holds.exercise ? scene : resumed(scene);
  const shown = piecesIn(before);
  const undo = wayBack();
  const from = placeOf(before);
  batch(() => {
    show(next);
    remember(undo);
    notice.value = null;
    if (!loan.value) updateSettings(before);
    hold("exercise", undefined);
    held.value = { ...held.value, ...holds };
    hold("exercise", pieceIn(next, "exercise")?.id);
    if (kindOf(next.source) === "maze") hold("formula", pieceIn(next, "formula")?.id);

    const gone = shown.filter((piece) => pieceIn(next, piece.kind)?.id !== piece.id);
    const piece = gone.find((piece) => isInFront(piece, before)) ?? gone.sort((a, b) => b.changed - a.changed)[0];
    if (piece) left.value = { ...from, piece: piece.id };
    if (piece && !isInHistory) addToHistory({ ...from, piece: piece.id }, placeOf(next));

    // With no work to give back, a finding may stay on screen.
    const isLent = borrower === "replay" || (borrower === "finding" && piece !== undefined);
    if (loan.value?.to !== borrower) loan.value = borrower && isLent ? { to: borrower, from } : null;
  });
}

/** So that the browser's Back returns to the work. An embedded view leaves its host's history alone. */
function addToHistory(from: Place, to: Place): void {
  if (embedded) return;
  try {
    history.replaceState(from, "");
    history.pushState(to, "");
  } catch {
    // Browsers limit the size and the rate of entries. The page's own Back still works.
  }
}
