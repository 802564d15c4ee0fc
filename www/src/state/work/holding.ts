// Which pieces a scene shows, and writing to them.
//
// A piece is on screen only while the screen has exactly its content. So a visit, a cancelled search or a tab that
// has fallen behind can never write over one: an edit there makes a new piece.
import type { Scene } from "../../engine";
import { sceneText } from "../sceneText";
import { tabSignal } from "../storage";
import { hasAnswers, KINDS, questionOf, sceneForPiece, WORK_KINDS, type WorkKind } from "./kinds";
import { newPiece, type Piece, pieceById, piecesOf, readPiece, shelve } from "./shelf";

export type Held = Partial<Record<WorkKind, string>>;

/** The piece of each kind that this tab last opened or wrote to. It tells a duplicate from its original. */
export const held = tabSignal<Held>("held", {});

export function hold(kind: WorkKind, id: string | undefined): void {
  if (held.value[kind] !== id) held.value = { ...held.value, [kind]: id };
}

/** What its owner made of the piece that is held, whether or not it is on screen. */
export function heldText(kind: WorkKind): string | undefined {
  const piece = pieceById(held.value[kind]);
  return piece && readPiece(piece)?.made;
}

function hasSameRule(piece: Piece, { options }: Scene): boolean {
  const rule = ({ agent, cutoff, order }: Scene["options"]) => [agent ?? "alphabeta", cutoff, order].join();
  const own = readPiece(piece)?.scene.options;
  return own !== undefined && rule(own) === rule(options);
}

export function pieceIn(scene: Scene, kind: WorkKind): Piece | undefined {
  const ofKind = piecesOf(kind);
  if (ofKind.length === 0) return undefined;
  const made = KINDS[kind].made(scene);
  const matching = ofKind.filter((piece) => readPiece(piece)?.made === made);
  // The same tree under another rule is another exercise, though it starts from these answers.
  const fits = (piece: Piece) => kind !== "exercise" || hasSameRule(piece, scene);
  return matching.find(({ id }) => id === held.value[kind]) ?? matching.find(fits);
}

export const piecesIn = (scene: Scene): Piece[] => WORK_KINDS.flatMap((kind) => pieceIn(scene, kind) ?? []);

/** Writes the scene's work of this kind to `piece`, or else to a new one. */
export function writePiece(kind: WorkKind, scene: Scene, piece: Piece | undefined, name?: string): void {
  if (KINDS[kind].made(scene).trim() === "") {
    hold(kind, undefined);
    return;
  }
  const text = sceneText(sceneForPiece(kind, scene));
  const written = piece ? { ...piece, scene: text, changed: Date.now() } : newPiece(kind, text, name);
  shelve(written.id, written);
  hold(kind, written.id);
}

/** The pieces that are being worked on take up the scene's settings. */
export function updateSettings(scene: Scene): void {
  for (const piece of piecesIn(scene).filter(({ kind, id }) => held.value[kind] === id && KINDS[kind].home)) {
    const text = sceneText(sceneForPiece(piece.kind, scene));
    if (text !== piece.scene) shelve(piece.id, { ...piece, scene: text });
  }
}

/** A blank exercise takes up the answers that were last given to it. */
export function resumed(scene: Scene): Scene {
  if (scene.mode !== "practice" || hasAnswers(scene)) return scene;
  const question = questionOf(scene);
  const attempts = piecesOf("exercise").filter((piece) => readPiece(piece)?.made.startsWith(question));
  const attempt = attempts.find((piece) => hasSameRule(piece, scene)) ?? attempts[0];
  const sheet = attempt && readPiece(attempt)?.scene.practice.sheet;
  return sheet ? { ...scene, practice: { ...scene.practice, sheet } } : scene;
}
