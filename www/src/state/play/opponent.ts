// Playing against the computer: the user's moves, and its replies.

import { computed, signal, untracked } from "@preact/signals";
import { type Advice, adviceOn, movesAfter, type Scene, standingOf } from "../../engine";
import { runInWorker, type TaskControl, WorkerForbidden } from "../../engine/background";
import { action } from "../core/dispatch";
import { wordFailure } from "../core/notice";
import { same } from "../core/same";
import { withGame } from "../core/session";
import { requested } from "../core/state";
import { Task, watch } from "../core/tasks";
import { sceneFrom } from "../scene/sceneText";
import { atPly, computerMove, userMove } from "./game";
import { gameText, isInPlay, isMaze, isPlayable, isWatching, shown } from "./shown";
import { takenOver } from "./sides";

/** Long enough to see one's own move first, and for the second half of a double click to pass. */
const REPLY_MILLISECONDS = 450;
/** A maze has hundreds of moves. */
export const PACMAN_MILLISECONDS = 120;

/** The ghosts reply, up to one that the user steers. A promise's last move ends at its horizon. */
export function afterMoveInPlay(scene: Scene, move: string | null): Scene {
  const { lab, play } = scene;
  const moves = withGame(scene, (game) => movesAfter(game, move, play.user))
    .split(" ")
    .slice(0, lab.challenge?.until);
  return { ...atPly(scene, moves.length, moves.join(" ")), lab };
}

/** Someone who was only watching takes the mover's side with it. */
export const playMove = action({ undo: "step", whilePending: true }, (state, name: string) => {
  if (!isPlayable.value || !shown.value.legal.includes(name)) return undefined;
  const scene = isWatching.value ? takenOver(state.scene, shown.value.seat === 0 ? "max" : "min") : state.scene;
  const { isUsersTurn } = withGame(scene, (game) => standingOf(game, scene.play.user));
  return isUsersTurn && scene.ply !== scene.lab.challenge?.until && userMove(state, afterMoveInPlay(scene, name));
});

/** The last move that was asked for while the computer was moving. */
const earlyMove = signal<{ name: string; scene: Scene } | null>(null);

/** A maze is played quickly, so a key may come a moment before the user's turn. */
export function steer(name: string): void {
  const { isUsersTurn, isLatest } = shown.value;
  earlyMove.value = isUsersTurn || !isLatest ? null : { name, scene: requested.value };
  if (isUsersTurn) playMove(name);
}

watch(() => {
  if (!earlyMove.value) return;
  const [{ name, scene }, now] = [earlyMove.value, requested.value];
  const isSameGame =
    now.source === scene.source && same(now.options, scene.options) && now.play.user === scene.play.user;
  if (!isInPlay.value || !isSameGame || now.ply < scene.ply || shown.value.ending) earlyMove.value = null;
  else if (shown.value.isUsersTurn && now.ply !== now.lab.challenge?.until) untracked(() => steer(name));
});

const reply = action({ undo: "none", whilePending: true }, (state, move: string | null) =>
  computerMove(state, afterMoveInPlay(state.scene, move)),
);

/** Where workers are forbidden, a short wait is better than no opponent. */
export const advise = (scene: Scene, control: TaskControl): Promise<Advice> =>
  runInWorker("advice", [scene], control).catch((error) =>
    error instanceof WorkerForbidden ? adviceOn(scene) : Promise.reject(error),
  );

/** The game in which the computer is to move. */
const awaitingReply = computed(() => {
  if (!isInPlay.value || isWatching.value || requested.value.lab.challenge) return undefined;
  const { isLatest, isUsersTurn, ending } = shown.value;
  return isLatest && !isUsersTurn && !ending ? gameText(requested.value) : undefined;
});

const thinking = new Task();
/** Why the computer could not move, and in which game. */
const failed = signal<{ game: string; text: () => string } | null>(null);
export const replyFailure = computed(() =>
  failed.value && failed.value.game === awaitingReply.value ? failed.value.text : undefined,
);

export function retryReply(): void {
  failed.value = null;
}

watch(() => {
  const game = awaitingReply.value;
  if (!game || replyFailure.value) return;
  const fail = (error: unknown) => {
    failed.value = { game, text: wordFailure(error) };
  };
  const think = () =>
    shown.value.midDecision
      ? reply(null)
      : thinking.start(
          (control) => advise(sceneFrom(game), control),
          ({ action }) => reply(action),
          fail,
        );
  const timer = setTimeout(think, isMaze.peek() ? PACMAN_MILLISECONDS : REPLY_MILLISECONDS);
  return () => {
    clearTimeout(timer);
    thinking.cancel();
  };
});
