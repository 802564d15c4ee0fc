// A second game of the same maze and seed, with another Pacman, shown move for move beside the first.

import { computed } from "@preact/signals";
import {
  entrantOptions,
  gameOf,
  imaginedLine,
  type Options,
  orRefusal,
  type Scene,
  standingOf,
  using,
} from "../../engine";
import { requested, requestedSource } from "../core/state";
import { movesOf } from "../scene/scenes";
import { analysed } from "./analysis";
import { isInPlay, isMaze, isWatching, shown } from "./shown";

/** It is played at least this many decisions ahead of the screen, and this many at a time. */
const LEAD = 40;

export const secondOptions = computed(() => {
  const { play, options } = requested.value;
  const isShown = play.secondGame && isInPlay.value && isMaze.value && isWatching.value;
  return play.secondGame && isShown ? (entrantOptions(play.secondGame, options) as Options) : undefined;
});

const askedDecision = computed(() => shown.value.decision + (shown.value.ending ? requested.value.play.extraMoves : 0));

export const secondGame = analysed(
  () =>
    secondOptions.value && {
      source: requestedSource.value,
      options: secondOptions.value,
      decisions: (Math.floor(askedDecision.value / LEAD) + 2) * LEAD,
    },
);

/** The decision that both games are at. The one that has ended waits at its end. */
export const sharedDecision = computed(() =>
  Math.max(shown.value.decision, Math.min(askedDecision.value, secondGame.value.evaluations.length)),
);

/** Whether the second game has moves to come, after the first has ended. */
export const secondGoesOn = computed(() => {
  const { evaluations, isFinished, failure } = secondGame.value;
  return secondOptions.value !== undefined && (sharedDecision.value < evaluations.length || !(isFinished || failure));
});

/** Whether its worker has yet to get as far as the screen. */
export const isSecondBehind = computed(
  () => secondGoesOn.value && secondGame.value.evaluations.length <= askedDecision.value,
);

export const withExtraMoves = (scene: Scene, extraMoves: number): Scene =>
  extraMoves === scene.play.extraMoves ? scene : { ...scene, play: { ...scene.play, extraMoves } };

export const secondShown = computed(() => {
  if (!secondOptions.value) return undefined;
  const { evaluations, moves } = secondGame.value;
  const evaluation = evaluations[sharedDecision.value];
  const ply = evaluation?.ply ?? movesOf({ moves }).length;
  const scene = { ...requested.value, options: secondOptions.value, moves, ply };
  const [found] = orRefusal(() =>
    using(gameOf(scene), (game) => ({
      ...standingOf(game, "neither"),
      decision: Math.min(sharedDecision.value, evaluations.length),
      position: game.position(),
      plan: evaluation && imaginedLine(game, Uint32Array.from(evaluation.plan)),
    })),
  );
  return found ?? undefined;
});
