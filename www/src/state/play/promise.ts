// Steering a ghost against the value that minimax promised Pacman.

import { computed, signal } from "@preact/signals";
import { breakDown, briefInfo, type Scene, writeNumber } from "../../engine";
import { action, isPending } from "../core/dispatch";
import { session, withGame } from "../core/session";
import { requested } from "../core/state";
import { watch } from "../core/tasks";
import { resetView } from "../scene/scenes";
import { result } from "../search/steps";
import { computerMove, ghostToMove } from "./game";
import { afterMoveInPlay, PACMAN_MILLISECONDS } from "./opponent";
import { isInPlay, shown } from "./shown";
import { takenOver } from "./sides";

type Challenge = NonNullable<Scene["lab"]["challenge"]>;

export const challenge = computed(() => requested.value.lab.challenge);
/** Whether the promise's horizon has been reached. */
export const isPromiseDue = computed(() => challenge.value !== null && requested.value.ply >= challenge.value.until);

export const valueReached = (): string => withGame(requested.value, (game) => breakDown(game, []).total);

/** How the last promise came out. */
export const lastPromise = signal<{ until: number; reached: string; promised: string } | null>(null);

/** It begins with this round, and with a promise that is already due, so that the search makes the first real one. */
export const switchChallenge = action({ undo: "step", whilePending: true }, ({ scene }) => {
  if (scene.lab.challenge) return { scene: resetView(scene) };
  const { pliesPerRound } = withGame(scene, briefInfo);
  const next = takenOver({ ...scene, ply: scene.ply - (scene.ply % pliesPerRound) }, "min");
  const lab = { ...next.lab, challenge: { from: next.ply, until: next.ply, promised: "" } };
  return { scene: { ...next, lab, play: { ...next.play, strength: "custom" as const } }, notice: null };
});

/** Pacman moves, or once a promise has been kept, the search makes the next one. */
const playAgainstGhost = action({ undo: "none", whilePending: false }, (state, { until, promised }: Challenge) => {
  const { scene } = state;
  if (!isPromiseDue.value)
    return computerMove(state, afterMoveInPlay(scene, ghostToMove.value ? null : result.value.action));
  const kept = promised ? { until, reached: valueReached(), promised } : null;
  const after = () => {
    lastPromise.value = kept;
  };
  const next = {
    from: scene.ply,
    until: scene.ply + session.value.info.plies,
    promised: writeNumber(result.value.value),
  };
  return { scene: { ...scene, lab: { ...scene.lab, challenge: next } }, after };
});

watch(() => {
  if (!isInPlay.value || !challenge.value || isPending.value || shown.value.ending) return;
  if (shown.value.isUsersTurn && !isPromiseDue.value) return;
  const timer = setTimeout(playAgainstGhost.with(challenge.value), isPromiseDue.value ? 0 : PACMAN_MILLISECONDS);
  return () => clearTimeout(timer);
});
