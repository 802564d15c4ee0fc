// Which pieces a scene shows, and writing to them.
//
// An edit goes to a piece only if this tab holds it and the screen has exactly its content. So a visit, a cancelled
// search or a tab that has fallen behind can never write over one: an edit there makes a new piece.

import { computed } from "@preact/signals";
import type { Scene } from "../../engine";
import { sceneText } from "../sceneText";
import { tabSignal } from "../storage";
import { Journal } from "./journal";
import { exerciseOf, hasAnswers, isInFront, KINDS, sceneForPiece, WORK_KINDS, type WorkKind } from "./kinds";
import { newPiece, type Piece, pieceById, piecesOf, readPiece, savePiece } from "./store";

export type Held = Partial<Record<WorkKind, string>>;

/** The piece of each kind that this tab last opened or wrote to. */
export const held = tabSignal<Held>("held", {});

export function hold(kind: WorkKind, id: string | undefined): void {
  if (held.value[kind] !== id) held.value = { ...held.value, [kind]: id };
}

/** The code in the editor. A tab that has held none takes up the latest. */
export const heldCode = computed(() =>
  held.value.code === undefined ? piecesOf("code")[0] : pieceById(held.value.code),
);

/** What its owner made of the piece that is held, whether or not it is on screen. */
export function heldText(kind: WorkKind): string | undefined {
  const piece = pieceById(held.value[kind]);
  return piece && readPiece(piece)?.made;
}

/** The piece that has the scene's content. Of a duplicate and its original, it is the one that is held. */
export function pieceIn(scene: Scene, kind: WorkKind): Piece | undefined {
  if (kind === "code") return isInFront(kind, scene) ? heldCode.value : undefined;
  const ofKind = piecesOf(kind);
  if (ofKind.length === 0) return undefined;
  const made = KINDS[kind].made(scene);
  const matching = ofKind.filter((piece) => readPiece(piece)?.made === made);
  return matching.find(({ id }) => id === held.value[kind]) ?? matching[0];
}

export const piecesIn = (scene: Scene): Piece[] => WORK_KINDS.flatMap((kind) => pieceIn(scene, kind) ?? []);

export const staysIn = (scene: Scene, { kind, id }: Piece): boolean => pieceIn(scene, kind)?.id === id;

/** The piece that an edit of this scene goes to. */
export function heldIn(scene: Scene, kind: WorkKind): Piece | undefined {
  const piece = pieceIn(scene, kind);
  // An exercise resumes by itself, so it is always the student's own.
  return kind === "exercise" || piece?.id === held.value[kind] ? piece : undefined;
}

export function holdAllIn(scene: Scene): void {
  for (const { kind, id } of piecesIn(scene)) hold(kind, id);
}

/** Of a scene's pieces, the one that was being worked on. */
export function foremost(pieces: Piece[], scene: Scene): Piece | undefined {
  return pieces.find(({ kind }) => isInFront(kind, scene)) ?? pieces.toSorted((a, b) => b.changed - a.changed)[0];
}

interface Writing {
  /** Without it, the writing goes to the piece that has this content already, or else to a new one. */
  piece?: Piece;
  /** For a new one. */
  name?: string;
  journal?: Journal;
}

/** Writes the scene's work of one kind. A piece that is left empty goes, unless its owner has named it. */
export function writePiece(kind: WorkKind, scene: Scene, writing: Writing = {}): void {
  const { piece = pieceIn(scene, kind), name, journal = new Journal() } = writing;
  const isEmpty = kind === "exercise" ? !hasAnswers(scene) : KINDS[kind].made(scene).trim() === "";
  if (isEmpty && !piece?.name) {
    if (piece) journal.savePiece(piece.id, null);
    hold(kind, undefined);
    return;
  }
  const text = sceneText(sceneForPiece(kind, scene));
  const written = piece ? { ...piece, scene: text, changed: Date.now() } : newPiece(kind, text, name);
  journal.savePiece(written.id, written);
  hold(kind, written.id);
}

/** The pieces that are being worked on take up the scene's settings. One that was just written has them. */
export function updateSettings(scene: Scene, justWritten?: WorkKind): void {
  for (const kind of WORK_KINDS.filter((kind) => kind !== justWritten)) {
    const piece = KINDS[kind].home && heldIn(scene, kind);
    const text = piece && sceneText(sceneForPiece(kind, scene));
    if (piece && text && text !== piece.scene) savePiece(piece.id, { ...piece, scene: text });
  }
}

/** A blank exercise takes up the answers that were last given to it. */
export function resumed(scene: Scene): Scene {
  if (scene.mode !== "practice" || hasAnswers(scene)) return scene;
  const exercise = exerciseOf(scene);
  const piece = piecesOf("exercise").find((piece) => readPiece(piece)?.made.startsWith(exercise));
  const { sheet, about = null } = (piece && readPiece(piece)?.scene.practice) ?? {};
  return sheet ? { ...scene, practice: { ...scene.practice, sheet, about: scene.practice.about ?? about } } : scene;
}
