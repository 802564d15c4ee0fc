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
import { chronicled } from "./chronicle";
import { isInPlay, isMaze, isWatching, shown } from "./shown";

/** It is played at least this many decisions ahead of the screen, and this many at a time. */
const LEAD = 40;

export const besideOptions = computed(() => {
  const { play, options } = requested.value;
  const isShown = play.beside && isInPlay.value && isMaze.value && isWatching.value;
  return play.beside && isShown ? (entrantOptions(play.beside, options) as Options) : undefined;
});

const askedDecision = computed(() => shown.value.decision + (shown.value.ending ? requested.value.play.overtime : 0));

export const beside = chronicled(
  () =>
    besideOptions.value && {
      source: requestedSource.value,
      options: besideOptions.value,
      decisions: (Math.floor(askedDecision.value / LEAD) + 2) * LEAD,
    },
);

/** The decision that both games are at. The one that has ended waits at its end. */
export const sharedDecision = computed(() =>
  Math.max(shown.value.decision, Math.min(askedDecision.value, beside.value.thoughts.length)),
);

/** Whether the second game has moves to come, after the first has ended. */
export const besideGoesOn = computed(() => {
  const { thoughts, isFinished, failure } = beside.value;
  return besideOptions.value !== undefined && (sharedDecision.value < thoughts.length || !(isFinished || failure));
});

/** Whether its worker has yet to get as far as the screen. */
export const isBesideBehind = computed(() => besideGoesOn.value && beside.value.thoughts.length <= askedDecision.value);

export const withOvertime = (scene: Scene, overtime: number): Scene =>
  overtime === scene.play.overtime ? scene : { ...scene, play: { ...scene.play, overtime } };

export const besideShown = computed(() => {
  if (!besideOptions.value) return undefined;
  const { thoughts, moves } = beside.value;
  const thought = thoughts[sharedDecision.value];
  const ply = thought?.ply ?? movesOf({ moves }).length;
  const scene = { ...requested.value, options: besideOptions.value, moves, ply };
  const [found] = orRefusal(() =>
    using(gameOf(scene), (game) => ({
      ...standingOf(game, "neither"),
      decision: Math.min(sharedDecision.value, thoughts.length),
      position: game.position(),
      plan: thought && imaginedLine(game, Uint32Array.from(thought.plan)),
    })),
  );
  return found ?? undefined;
});
