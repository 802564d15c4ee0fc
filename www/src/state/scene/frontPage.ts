// The front page, where a game plays by itself.

import { signal } from "@preact/signals";
import { reducedMotion } from "../browser/preferences";
import { type Change, visit } from "../core/change";
import { action, isPending } from "../core/dispatch";
import { dialog } from "../core/overlays";
import { requested } from "../core/state";
import { watch } from "../core/tasks";
import { atDecision, canMove, nextMove } from "../play/game";
import { detourFrom } from "./detours";
import { sceneWith } from "./sceneText";

export const BEAT_MILLISECONDS = 300;
const REST_MILLISECONDS = 2500;

/** Its values are whole numbers near the score, which a newcomer can follow, and each of his plans is a line. */
const DEMO = {
  mode: "home",
  source: "plaza",
  options: { depth: 4, eval: "score - if(won, 0, food_distance)", stop: false },
};

export const isDemoPaused = signal(reducedMotion.matches);

/** Its game brings its own settings, whatever the user's are. */
export const goHome = action(
  { undo: "none", whilePending: true },
  (state, { isFirst = false }: { isFirst?: boolean } = {}): Change => {
    const scene = sceneWith(DEMO);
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
