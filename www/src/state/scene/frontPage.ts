// The front page, where a game plays by itself.

import { signal } from "@preact/signals";
import type { Scene } from "../../engine";
import { reducedMotion } from "../browser/preferences";
import { type Change, visit } from "../core/change";
import { action, isPending } from "../core/dispatch";
import { dialog } from "../core/overlays";
import { requested } from "../core/state";
import { watch } from "../core/tasks";
import { atDecision, canMove, nextMove } from "../play/game";
import { detourFrom } from "./detours";
import { sceneWith } from "./sceneText";
import { builtInMaze, sourceOpened } from "./sources";

export const BEAT_MILLISECONDS = 300;
const REST_MILLISECONDS = 2500;

export const isDemoPaused = signal(reducedMotion.matches);

/** Its game brings its own settings, whatever the user's are. */
export const goHome = action(
  { undo: "none", whilePending: true },
  (state, { isFirst = false }: { isFirst?: boolean } = {}): Change => {
    const blank = { scene: sceneWith({}), open: {}, detour: null };
    const scene: Scene = { ...sourceOpened(blank, builtInMaze("plaza") as string).scene, mode: "home" };
    return { ...visit(scene, detourFrom(state, "example", scene)), addsToHistory: !isFirst };
  },
);

/** It leaves any notice alone, such as that of a link that could not be opened. */
const playOn = action({ undo: "none", whilePending: false }, (state) => ({
  scene: nextMove(state)?.scene ?? atDecision(state.scene, 0),
}));

watch(() => {
  if (requested.value.mode !== "home" || isDemoPaused.value || isPending.value || dialog.value) return;
  const timer = setTimeout(playOn, canMove.value ? BEAT_MILLISECONDS : REST_MILLISECONDS);
  return () => clearTimeout(timer);
});
