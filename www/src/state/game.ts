// Moving through the game.
import { batch, computed, effect, signal } from "@preact/signals";
import { movesAfter, type Scene } from "../engine";
import { attempt, notice } from "./notice";
import { afresh } from "./scenes";
import { result } from "./steps";
import { movesOf, pending, scene, show, wanted, world } from "./world";

export const playing = signal(false);
/** Decisions a second. */
export const speed = signal(4);

/** In a maze a decision takes a whole round. */
const pliesPerDecision = computed(() => (world.value.info.kind === "maze" ? world.value.info.pliesPerRound : 1));
export const decision = computed(() => Math.ceil(scene.value.ply / pliesPerDecision.value));
export const decisions = computed(() => Math.ceil(movesOf(scene.value).length / pliesPerDecision.value));
export const canMove = computed(() => world.value.info.kind !== "tree" && world.value.info.legal.length > 0);
export const ghostToMove = computed(() => scene.value.ply % pliesPerDecision.value !== 0);

/** The move that the record goes on with, if it is not the search's. */
export const recordedDeviation = computed(() => {
  const next = movesOf(scene.value)[scene.value.ply];
  return next && !ghostToMove.value && next !== result.value.action ? next : null;
});

export function goToDecision(number: number): void {
  const ply = Math.min(Math.max(0, number) * pliesPerDecision.value, movesOf(scene.value).length);
  notice.value = null;
  if (ply !== scene.value.ply) attempt(() => show(afresh({ ...scene.value, ply })));
}

/** The scene after a move: the named one, or the mover's own. Ghosts reply, up to a `steered` one. */
export function afterMove(action: string | null, steered: number | null = null): Scene {
  const moves = movesAfter(world.value.game, action ?? (ghostToMove.value ? null : result.value.action), steered);
  return afresh({ ...scene.value, moves, ply: moves.split(" ").length });
}

/** Follows the record where there is one. */
export function advance(): void {
  notice.value = null;
  if (decision.value < decisions.value) goToDecision(Math.floor(scene.value.ply / pliesPerDecision.value) + 1);
  else if (canMove.value) attempt(() => show(afterMove(null)));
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
      expected = wanted.value;
      if (expected === before) pause();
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
