// Long texts. Even passing one to wasm takes a frame, so a worker reads it once, and what it found is remembered.
import type { Game, Kind, Notes, Options, ReadTree, Refusal, Scene, SourceInfo } from "../../pkg/prunelab.js";
import * as wasm from "../../pkg/prunelab.js";

/** In characters. The largest maze is shorter. */
const LONGEST_SHORT_TEXT = 100_000;
/** That of the tree on screen, and that of the text in its box. */
const MOST_READINGS = 2;

export const isLong = (text: unknown): boolean => typeof text === "string" && text.length > LONGEST_SHORT_TEXT;

export interface Reading {
  kind: Kind;
  notes: Notes;
  refusal: Refusal | null;
  tree?: ReadTree;
}

/** The latest first. */
let readings: [text: string, reading: Reading][] = [];

export const readingOf = (text: string): Reading | undefined => readings.find(([read]) => read === text)?.[1];
export const isUnread = (text: string): boolean => isLong(text) && !readingOf(text);

export function keepReading(text: string, reading: Reading): void {
  readings.unshift([text, reading]);
  for (const [, dropped] of readings.splice(MOST_READINGS)) dropped.tree?.free();
}

/** A trap has left their trees unusable. */
export function forgetReadings(): void {
  readings = [];
}

// These take the place of wasm's functions of the same names.

/**
 * A long text passes for a tree until it has been read, as does any text that is nothing else. What may be Python is
 * worth the wait, since code must not end up in a scene.
 */
export const kindOf = (text: string): Kind =>
  readingOf(text)?.kind ?? (isLong(text) && !/^class /m.test(text) ? "tree" : wasm.kindOf(text));

/** The options that suit a tree do not depend on which tree it is. */
const standIn = (source: string): string => (isLong(source) && kindOf(source) === "tree" ? "[0]" : source);

export const carriedOver = (options: Options, from: string, to: string): Options =>
  wasm.carriedOver(options, standIn(from), standIn(to));

export const opening = (source: string, options: Options): wasm.Opening => wasm.opening(standIn(source), options);

export function gameOf(scene: Scene): Game {
  const { refusal, tree } = readingOf(scene.source ?? "") ?? {};
  if (refusal) throw refusal;
  const bare = { ...scene, log: "", drafts: {} };
  return tree ? tree.game({ ...bare, source: "" }) : wasm.gameOf(bare);
}

/** A long source's notes have stayed with its reading. */
export function sourceInfo(game: Game, source = ""): SourceInfo {
  const info = wasm.sourceInfo(game);
  return { ...info, notes: [...(readingOf(source)?.notes ?? []), ...info.notes] };
}
