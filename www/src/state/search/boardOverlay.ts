// What the board shows: a position, the line after a move, or the two lines of a cut.

import { computed } from "@preact/signals";
import { type BoardOverlay, boardOverlayAt, moveTo } from "../../engine";
import { lastStep, mainSearch, practising, seek, selected, setView, solving, step } from "./steps";

export const boardOverlay = computed((): BoardOverlay => {
  const path = selected.value?.path;
  const current = solving.value ? [] : (step.value.stack.at(-1)?.path ?? []);
  if (practising.value) return { moves: [], highlight: { code: "position", end: path ?? current } };
  return boardOverlayAt(mainSearch.value, step.value.index, path);
});

/** The node whose position is on the board. At a cut it is the node that cuts. */
export const shownPath = computed(() => {
  const { highlight } = boardOverlay.value;
  return highlight.code === "cut" ? (step.value.stack.at(-1)?.path ?? []) : highlight.end;
});

/** The names of the moves along a path. */
export const imaginedMoves = (path: number[]): string[] =>
  path.map((_, ply) => moveTo(mainSearch.value, path.slice(0, ply + 1)).name ?? "");

export const playVariation = (index: number): void => setView({ selected: [index] });

/** Plays the chosen move's line, then each other's in turn, and then returns to the board. */
export function playNextFuture(): void {
  if (boardOverlay.value.moves.every(({ label }) => !label)) seek(lastStep.value);
  const searched = boardOverlay.value.moves.filter(({ label }) => label);
  const inTurn = [...searched.filter(({ chosen }) => chosen), ...searched.filter(({ chosen }) => !chosen)];
  const path = selected.value?.path;
  const next = inTurn[inTurn.findIndex(({ index }) => path?.length === 1 && index === path[0]) + 1];
  setView({ selected: next ? [next.index] : null });
}
