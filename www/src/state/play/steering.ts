// Playing Pacman against the search's advice, or a ghost against its promise.

import { computed, signal } from "@preact/signals";
import { breakDown, type Scene, searchWithin, using, writeNumber } from "../../engine";
import { t } from "../../words";
import { word } from "../../words/games";
import { action, isPending } from "../core/dispatch";
import { QUICK_MILLISECONDS, session } from "../core/session";
import { requested } from "../core/state";
import { watch } from "../core/tasks";
import { movesOf, resetView } from "../scene/scenes";
import { drawnScene } from "../search/shown";
import { result } from "../search/steps";
import { afterMove, canMove, computerMove, ghostToMove, userMove } from "./game";

const STEERED_GHOST = 1;
const PACMAN_THINKS_MILLISECONDS = 350;

type Challenge = NonNullable<Scene["lab"]["challenge"]>;

const challenge = computed(() => drawnScene.value.lab.challenge);
/** Whether the promise's horizon has been reached. */
export const isPromiseDue = computed(
  () => challenge.value !== null && (drawnScene.value.ply >= challenge.value.until || !canMove.value),
);
export const isUsersTurn = computed(() =>
  challenge.value
    ? !isPromiseDue.value && drawnScene.value.ply % session.value.info.pliesPerRound === STEERED_GHOST
    : !ghostToMove.value,
);

export const valueReached = (): string => breakDown(session.value.game, []).total;

/** How the user's last move as Pacman compares with the search's, or how the last promise came out. */
export const lastVerdict = signal<{ moves: string; text: () => string } | null>(null);
export const lastPromise = signal<{ until: number; reached: string; promised: string } | null>(null);

/** What the search promises from the position on screen. */
const promiseFrom = ({ ply }: Scene): Challenge => ({
  from: ply,
  until: ply + session.value.info.plies,
  promised: writeNumber(result.value.value),
});

function afterMoveIn(scene: Scene, challenge: Challenge, move: string | null): Scene {
  const next = afterMove(scene, move, STEERED_GHOST);
  const ply = Math.min(next.ply, challenge.until);
  return { ...next, ply, moves: movesOf(next).slice(0, ply).join(" "), lab: { ...next.lab, challenge } };
}

/** The move's exact value where that is quick to find, and otherwise what the search knows of it. */
function worthOf(move: string): string {
  const { game, info, main } = session.value;
  const path = [info.legal.indexOf(move)];
  const exact = searchWithin(game, { peek: path }, QUICK_MILLISECONDS);
  return exact ? using(exact, (search) => writeNumber(search.result().value)) : main.node(path).label || "?";
}

export const steer = action({ undo: "step", whilePending: false }, (state, move: string) => {
  const { scene } = state;
  if (!isUsersTurn.value || !session.value.info.legal.includes(move)) return undefined;
  if (scene.lab.challenge) return userMove(state, afterMoveIn(scene, scene.lab.challenge, move));
  const [{ action: best, value }, worth, next] = [result.value, worthOf(move), afterMove(scene, move)];
  const text = () =>
    move === best
      ? t.lab.sameMove(word(move))
      : t.lab.otherMove(word(move), worth, word(best ?? ""), writeNumber(value));
  const after = () => {
    lastVerdict.value = { moves: next.moves, text };
  };
  return { ...userMove(state, next), after };
});

export const switchSides = action({ undo: "step", whilePending: false }, (state) => {
  const { scene } = state;
  if (!scene.lab.challenge) return computerMove(state, afterMoveIn(scene, promiseFrom(scene), null));
  return computerMove(state, ghostToMove.value && canMove.value ? afterMove(scene, null) : resetView(scene));
});

/** Pacman moves, or once a promise has been kept, the search makes the next one. */
const playAgainstGhost = action(
  { undo: "none", whilePending: false },
  (state, { until, promised, from }: Challenge) => {
    const { scene } = state;
    if (!isPromiseDue.value) return computerMove(state, afterMoveIn(scene, { until, promised, from }, null));
    const reached = valueReached();
    const after = () => {
      lastPromise.value = { until: scene.ply, reached, promised };
    };
    return { scene: { ...scene, lab: { ...scene.lab, challenge: promiseFrom(scene) } }, after };
  },
);

watch(() => {
  const { mode, panel, lab } = requested.value;
  if (mode !== "play" || panel !== null || !lab.challenge) return;
  if (isPending.value || !canMove.value || isUsersTurn.value) return;
  const timer = setTimeout(playAgainstGhost.with(lab.challenge), isPromiseDue.value ? 0 : PACMAN_THINKS_MILLISECONDS);
  return () => clearTimeout(timer);
});
