// Moving through the game.

import { batch, computed, signal } from "@preact/signals";
import { movesAfter, plyOfDecision, type Scene, timelineOf } from "../../engine";
import { runInWorker } from "../../engine/background";
import type { Change } from "../core/change";
import { action, isPending } from "../core/dispatch";
import { session, withGame } from "../core/session";
import type { Screen } from "../core/state";
import { requested } from "../core/state";
import { sceneTask, watch } from "../core/tasks";
import { openDocument } from "../documents/open";
import { movesOf, resetView } from "../scene/scenes";
import { drawnScene } from "../search/shown";
import { result } from "../search/steps";
import { besideGoesOn, besideOptions, isBesideBehind, sharedDecision, withOvertime } from "./beside";
import { isInPlay, isMaze, isWatching, shown } from "./shown";

export const playing = signal(false);
/** Decisions a second, in a maze. */
export const speed = signal(6);
/** A game for two has few moves, and each needs a look. */
const DUEL_SLOWNESS = 5;
export const beatMilliseconds = computed(() => ((isMaze.value ? 1 : DUEL_SLOWNESS) * 1000) / speed.value);

const recordedPlies = computed(() => movesOf(drawnScene.value).length);
const timeline = computed(() => timelineOf(session.value.game, recordedPlies.value));
export const decision = computed(() => timeline.value.decision);
export const decisions = computed(() => timeline.value.decisions);
/** A run of the student's code is of one turn. */
export const canMove = computed(() => timeline.value.canMove && !session.value.finding);
export const ghostToMove = computed(() => timeline.value.midDecision);

/** The move that the record goes on with, if it is not the search's. */
export const recordedDeviation = computed(() => {
  const next = movesOf(drawnScene.value)[drawnScene.value.ply];
  return next && !ghostToMove.value && next !== result.value.action ? next : null;
});

/** Another decision opens at its result, and at the usual pace. */
export const atPly = (scene: Scene, ply: number, moves = scene.moves): Scene =>
  resetView(withOvertime(scene, 0), { ply, moves, pace: null });

export function atDecision(scene: Scene, number: number): Scene {
  const ply = withGame(scene, (game) => plyOfDecision(game, Math.max(0, number), movesOf(scene).length));
  return ply === scene.ply ? scene : atPly(scene, ply);
}

/** A second game may last longer than the scene's own. */
function atSharedDecision(scene: Scene, number: number): Scene {
  const overtime = besideOptions.value ? Math.max(0, number - shown.value.decisions) : 0;
  return withOvertime(atDecision(scene, number), overtime);
}

/** It may run while a search is pending, so that the timeline can be dragged past a slow decision. */
export const goToDecision = action({ undo: "none", whilePending: true }, ({ scene }, number: number) => ({
  scene: atSharedDecision(scene, number),
  notice: null,
}));

export const goToPly = action({ undo: "none", whilePending: true }, ({ scene }, ply: number) => ({
  scene: atPly(scene, Math.min(ply, movesOf(scene).length)),
  notice: null,
}));

export const previousMove = action({ undo: "none", whilePending: false }, ({ scene }) => ({
  scene: atSharedDecision(scene, (besideOptions.value ? sharedDecision : decision).value - 1),
  notice: null,
}));

/** The scene after a move in the search on screen: the named one, or the mover's own. Ghosts reply. */
export function afterMove(scene: Scene, move: string | null): Scene {
  return withMoves(scene, movesAfter(session.value.game, move ?? (ghostToMove.value ? null : result.value.action)));
}

const withMoves = (scene: Scene, moves: string): Scene => atPly(scene, movesOf({ moves }).length, moves);

/** A move of the search's own is work only where it continues a game that the user is playing. */
export function computerMove(screen: Screen, scene: Scene): Change & { scene: Scene } {
  const isAtTheEnd = screen.scene.ply === movesOf(screen.scene).length;
  return { scene, edits: isAtTheEnd && openDocument(screen, "game") ? ["game"] : undefined };
}

/** A move of the user's. Playing on from the first half of a game starts another, and leaves that one whole. */
export function userMove({ scene: before }: Screen, scene: Scene): Change {
  const startsAnew = before.ply < movesOf(before).length / 2;
  return { scene, edits: ["game"], open: startsAnew ? { game: undefined } : {} };
}

/** Follows the record where there is one. */
export function nextMove(screen: Screen): (Change & { scene: Scene }) | undefined {
  const { nextPly } = timeline.value;
  if (nextPly !== null) return { scene: atPly(screen.scene, nextPly), notice: null };
  return canMove.value ? { ...computerMove(screen, afterMove(screen.scene, null)), notice: null } : undefined;
}

/** In the user's own game it only follows the record, since any further move is theirs or their opponent's. */
export const advance = action({ undo: "none", whilePending: false }, (state) => {
  if (isInPlay.value && !isWatching.value && timeline.value.nextPly === null) return undefined;
  return nextMove(state) ?? (besideGoesOn.value && { scene: atSharedDecision(state.scene, sharedDecision.value + 1) });
});

const endWith = action({ undo: "none", whilePending: true }, (state, moves: string) => {
  const change = computerMove(state, withMoves(state.scene, moves));
  return { ...change, scene: withOvertime(change.scene, besideOptions.value?.maxRounds ?? 0) };
});

const EVERY_DECISION = 2 ** 32 - 1;

/** Plays the rest of the game in a worker. */
export function skipToEnd(): void {
  const scene = requested.value;
  pause();
  sceneTask.start(
    (control) =>
      runInWorker(
        "chronicle",
        [{ ...scene, ply: movesOf(scene).length }, EVERY_DECISION, Number.POSITIVE_INFINITY],
        control,
      ),
    ({ moves }) => endWith(moves),
  );
}

function pause(): void {
  playing.value = false;
}

const goesOn = computed(() => canMove.value || besideGoesOn.value);

/** The scene that the play started from, or that its last move led to, and when that move was made. */
let expected: Scene | undefined;
let movedAt = Number.NEGATIVE_INFINITY;

export function switchPlaying(): void {
  if (isInPlay.value && !isWatching.value) return;
  if (!playing.value && !goesOn.value && !isPending.value) goToDecision(0);
  sceneTask.cancel();
  expected = requested.value;
  movedAt = Number.NEGATIVE_INFINITY;
  playing.value = !playing.value && goesOn.value;
}

function playOn(): void {
  batch(() => {
    const before = requested.value;
    movedAt = Date.now();
    advance();
    expected = requested.value;
    if (expected === before) pause();
  });
}

// Anything else that changes the scene pauses, and so does a move that fails.
watch(() => {
  const scene = requested.value;
  if (!playing.value || isPending.value) return;
  if (!goesOn.value || expected !== scene) return pause();
  if (isBesideBehind.value) return;
  const timer = setTimeout(playOn, Math.max(0, movedAt + beatMilliseconds.peek() - Date.now()));
  return () => clearTimeout(timer);
});
