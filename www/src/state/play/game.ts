// Moving through the game.

import { batch, computed, signal } from "@preact/signals";
import { movesAfter, plyOfDecision, type Scene, timelineOf, type View } from "../../engine";
import type { Change } from "../core/change";
import { action, isPending } from "../core/dispatch";
import { session, withGame } from "../core/session";
import { requested, type Screen } from "../core/state";
import { watch } from "../core/tasks";
import { openDocument } from "../documents/open";
import { movesOf, resetView } from "../scene/scenes";
import { drawnScene } from "../search/shown";
import { result } from "../search/steps";

export const playing = signal(false);
/** Decisions a second. */
export const speed = signal(4);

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
const atPly = (scene: Scene, ply: number, moves = scene.moves): Scene => resetView(scene, { ply, moves, pace: null });

export function atDecision(scene: Scene, number: number): Scene {
  const ply = withGame(scene, (game) => plyOfDecision(game, Math.max(0, number), movesOf(scene).length));
  return ply === scene.ply ? scene : atPly(scene, ply);
}

/** It may run while a search is pending, so that the timeline can be dragged past a slow decision. */
export const goToDecision = action({ undo: "none", whilePending: true }, ({ scene }, number: number) => ({
  scene: atDecision(scene, number),
  notice: null,
}));

export const previousMove = action({ undo: "none", whilePending: false }, ({ scene }) => ({
  scene: atDecision(scene, decision.value - 1),
  notice: null,
}));

/** The scene after a move: the named one, or the mover's own. Ghosts reply, up to a `steered` one. */
export function afterMove(scene: Scene, move: string | null, steered: number | null = null): Scene {
  const moves = movesAfter(session.value.game, move ?? (ghostToMove.value ? null : result.value.action), steered);
  return atPly(scene, moves.split(" ").length, moves);
}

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

export const advance = action({ undo: "none", whilePending: false }, nextMove);

export const searchReplies = signal(true);
/** The moves up to one of the user's, while the search that answers it is still running. */
const toAnswer = signal<string | null>(null);

/** The user's own move in a game for two, if it is legal. */
export const playMove = action({ undo: "step", whilePending: false }, (state, name: string) => {
  if (!session.value.info.legal.includes(name)) return undefined;
  const next = afterMove(state.scene, name);
  const after = () => {
    toAnswer.value = searchReplies.value ? next.moves : null;
  };
  return { ...userMove(state, next), after };
});

watch(() => {
  if (toAnswer.value === null || isPending.value) return;
  const { moves, ply } = requested.peek();
  const isStillToMove = moves === toAnswer.value && ply === recordedPlies.peek();
  toAnswer.value = null;
  if (isStillToMove) advance();
});

function pause(): void {
  playing.value = false;
}

/** The view that the play started from, or that its last move led to, and the time until its next move. */
let expected: View | undefined;
let delay = 0;

export function switchPlaying(): void {
  if (!playing.value && !canMove.value && !isPending.value) goToDecision(0);
  expected = requested.value.view;
  delay = 0;
  playing.value = !playing.value && canMove.value;
}

function playOn(): void {
  batch(() => {
    const before = requested.value;
    advance();
    expected = requested.value.view;
    delay = 1000 / speed.value;
    if (requested.value === before) pause();
  });
}

// Anything else that changes the view pauses, and so does a move that fails.
watch(() => {
  const { view } = requested.value;
  if (!playing.value || isPending.value) return;
  if (!canMove.value || expected !== view) return pause();
  const timer = setTimeout(playOn, delay);
  return () => clearTimeout(timer);
});
