// Moving through the game.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { movesAfter, plyOfDecision, type Scene, timelineOf } from "../engine";
import { attempt, notice } from "./notice";
import { resetView } from "./scenes";
import { change } from "./screen";
import { movesOf, pending, requested, scene, session, show } from "./session";
import { result } from "./steps";

export const playing = signal(false);
/** Decisions a second. */
export const speed = signal(4);

const recordedPlies = computed(() => movesOf(scene.value).length);
const timeline = computed(() => timelineOf(session.value.game, recordedPlies.value));
export const decision = computed(() => timeline.value.decision);
export const decisions = computed(() => timeline.value.decisions);
/** A run of the student's code is of one turn. */
export const canMove = computed(() => timeline.value.canMove && !session.value.finding);
export const ghostToMove = computed(() => timeline.value.midDecision);

/** The move that the record goes on with, if it is not the search's. */
export const recordedDeviation = computed(() => {
  const next = movesOf(scene.value)[scene.value.ply];
  return next && !ghostToMove.value && next !== result.value.action ? next : null;
});

function goToPly(ply: number): void {
  notice.value = null;
  if (ply !== scene.value.ply) attempt(() => show(resetView({ ...scene.value, ply })));
}

export function goToDecision(number: number): void {
  goToPly(plyOfDecision(session.value.game, Math.max(0, number), recordedPlies.value));
}

/** The scene after a move: the named one, or the mover's own. Ghosts reply, up to a `steered` one. */
export function afterMove(action: string | null, steered: number | null = null): Scene {
  const moves = movesAfter(session.value.game, action ?? (ghostToMove.value ? null : result.value.action), steered);
  return resetView({ ...scene.value, moves, ply: moves.split(" ").length });
}

/** Follows the record where there is one. */
export function advance(): void {
  notice.value = null;
  const { nextPly } = timeline.value;
  if (nextPly !== null) goToPly(nextPly);
  else if (canMove.value) attempt(() => show(afterMove(null)));
}

export const searchReplies = signal(true);
/** The moves up to one of the user's, while the search that answers it is still running. */
const toAnswer = signal<string | null>(null);

/** The user's own move in a game for two, if it is legal. */
export function playMove(name: string): void {
  if (pending.value || !session.value.info.legal.includes(name)) return;
  attempt(() => {
    change(afterMove(name));
    if (searchReplies.value) toAnswer.value = requested.value.moves;
  });
}

export function pause(): void {
  playing.value = false;
}

export function switchPlaying(): void {
  if (!playing.value && !canMove.value) goToDecision(0);
  playing.value = !playing.value && canMove.value;
}

/** Plays on while `playing`. Anything else that changes the scene, or a move that fails, pauses. */
export function drivePlay(): void {
  let expected: Scene | null = null;
  const move = () =>
    batch(() => {
      const before = scene.value;
      advance();
      expected = requested.value;
      if (expected === before) pause();
    });
  effect(() => {
    if (toAnswer.value === null || pending.value) return;
    const isStillToMove = scene.peek().moves === toAnswer.value && scene.peek().ply === recordedPlies.peek();
    toAnswer.value = null;
    if (isStillToMove) untracked(advance);
  });
  effect(() => {
    const { view } = scene.value;
    if (!playing.value) expected = null;
    if (!playing.value || pending.value) return;
    if (!canMove.value || (expected && expected.view !== view)) return pause();
    const timer = setTimeout(move, expected ? 1000 / speed.peek() : 0);
    return () => clearTimeout(timer);
  });
}
