// What the board shows: a position, the line after a move, or the two lines of a cut.

import { computed } from "@preact/signals";
import { type BoardOverlay, boardOverlayAt } from "../../engine";
import { action } from "../core/dispatch";
import { session } from "../core/session";
import { afterMove, userMove } from "../play/game";
import { hidesSearch, quizPicture } from "../quiz/current";
import { lastStep, mainSearch, practising, seek, selected, setView, solving, step } from "./steps";

export const boardOverlay = computed((): BoardOverlay => {
  const path = selected.value?.path;
  const marked = quizPicture.value?.style.marked?.path ?? [];
  const current = solving.value || hidesSearch.value ? marked : (step.value.stack.at(-1)?.path ?? []);
  if (practising.value || hidesSearch.value)
    return { moves: [], highlight: { code: "position", end: path ?? current } };
  const overlay = boardOverlayAt(mainSearch.value, step.value.index, path);
  // A finished search of a maze shows the line behind its choice. The other boards have room for every move's value.
  const chosen = !path && session.value.source.maze && overlay.moves.find(({ chosen }) => chosen);
  return chosen ? boardOverlayAt(mainSearch.value, step.value.index, [chosen.index]) : overlay;
});

/** The node whose evaluation is taken apart. At a cutoff it is the node that prunes, and at the end the root. */
export const shownPath = computed(() => {
  const { highlight } = boardOverlay.value;
  const isOnALine =
    highlight.code === "cut" || (highlight.code === "variation" && !selected.value && !step.value.child);
  return isOnALine || !("end" in highlight) ? (step.value.stack.at(-1)?.path ?? []) : highlight.end;
});

export const playSelectedMove = action({ undo: "step", whilePending: false }, (state, name: string) =>
  userMove(state, afterMove(state.scene, name)),
);

/** Plays the chosen move's line, then each other's in turn, and then returns to the board. */
export function playNextFuture(): void {
  if (boardOverlay.value.moves.every(({ label }) => !label)) seek(lastStep.value);
  const searched = boardOverlay.value.moves.filter(({ label }) => label);
  const inTurn = [...searched.filter(({ chosen }) => chosen), ...searched.filter(({ chosen }) => !chosen)];
  const path = selected.value?.path;
  const next = inTurn[inTurn.findIndex(({ index }) => path?.length === 1 && index === path[0]) + 1];
  setView({ selected: next ? [next.index] : null });
}
