// The game as Play shows it. It follows the scene that was asked for, so a move appears while its search still runs.

import { computed } from "@preact/signals";
import { briefInfo, type Scene, standingOf, timelineOf } from "../../engine";
import { session, withGame } from "../core/session";
import { requested, requestedMode, requestedSource } from "../core/state";
import { movesOf } from "../scene/scenes";
import { profile } from "../search/shown";

export const isPlayable = computed(
  () => !profile.value.writtenOut && session.value.scene.source === requestedSource.value,
);

export const isTournament = computed(() => requested.value.panel === "tournament" && isMaze.value);

/** Whether the game is on screen in Play, and not a tournament. */
export const isInPlay = computed(() => requestedMode.value === "play" && !isTournament.value && isPlayable.value);

export const userSide = computed(() => requested.value.play.user);
export const isWatching = computed(() => userSide.value === "neither");
export const isMaze = computed(() => session.value.info.kind === "maze");

/** Read it only where the game is playable. */
export const shown = computed(() => {
  const scene = requested.value;
  const recorded = movesOf(scene);
  return withGame(scene, (game) => ({
    ...standingOf(game, scene.play.user),
    ...timelineOf(game, recorded.length),
    position: game.position(),
    legal: briefInfo(game).legal,
    lastMove: recorded[scene.ply - 1],
    isLatest: scene.ply === recorded.length,
  }));
});

/** The part of a scene that says how a game goes, as text. A task can tell by it whether its question still stands. */
export const gameText = ({ source, options, moves, ply, play, lab }: Scene): string =>
  JSON.stringify({
    version: 2,
    source,
    options,
    moves,
    ply,
    play: { user: play.user, strength: play.strength },
    lab: { challenge: lab.challenge },
  });
