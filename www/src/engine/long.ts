// Long texts. Even passing one to wasm takes a frame, so a worker reads it once, and what it found is remembered.
import type { Game, Kind, Notes, Options, ReadTree, Refusal, Scene, SourceInfo } from "../../pkg/prunelab.js";
import * as wasm from "../../pkg/prunelab.js";

/** In characters. The largest maze is shorter. */
const LONGEST_SHORT_TEXT = 100_000;

export const isLong = (text: unknown): boolean => typeof text === "string" && text.length > LONGEST_SHORT_TEXT;

export interface Reading {
  kind: Kind;
  notes: Notes;
  refusal: Refusal | null;
  tree?: ReadTree;
}

/** The latest, and that of the long tree last opened, which may be on screen. */
let readings: [text: string, reading: Reading][] = [];
let lastOpened: string | undefined;

export const readingOf = (text: string): Reading | undefined => readings.find(([read]) => read === text)?.[1];
export const isUnread = (text: string): boolean => isLong(text) && !readingOf(text);

export function keepReading(text: string, reading: Reading): void {
  const kept = readings.filter(([read]) => read === lastOpened && read !== text);
  for (const dropped of readings) if (!kept.includes(dropped)) dropped[1].tree?.free();
  readings = [[text, reading], ...kept];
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
  readingOf(text)?.kind ?? (isLong(text) && !/(^|")[ \t]*class /m.test(text) ? "tree" : wasm.kindOf(text));

/** The options that suit a tree do not depend on which tree it is. */
const standIn = (source: string): string => (isLong(source) && kindOf(source) === "tree" ? "[0]" : source);

export const carriedOver = (options: Options, from: string, to: string): Options =>
  wasm.carriedOver(options, standIn(from), standIn(to));

export const opening = (source: string, options: Options): wasm.Opening => wasm.opening(standIn(source), options);

export function gameOf(scene: Scene): Game {
  const { refusal, tree } = readingOf(scene.source ?? "") ?? {};
  if (refusal) throw refusal;
  if (tree) lastOpened = scene.source;
  const bare = { ...scene, log: "", drafts: {} };
  return tree ? tree.game({ ...bare, source: "" }) : wasm.gameOf(bare);
}

/** A long source's notes have stayed with its reading. */
export function sourceInfo(game: Game, source = ""): SourceInfo {
  const info = wasm.sourceInfo(game);
  return { ...info, notes: [...(readingOf(source)?.notes ?? []), ...info.notes] };
}
