// While the user's game is too large to work through by hand, Practice shows a small tree in its place. The game waits
// in the other tabs, and the exercise waits in Practice.

import { type Mode, orRefusal, type Scene, suitsPractice } from "../../engine";
import { tabSignal } from "../browser/storage";
import { action } from "../core/dispatch";
import { withGame } from "../core/session";
import { type Screen, screenOf, state } from "../core/state";
import { watch } from "../core/tasks";
import { beforeDetour } from "../scene/detours";
import { resetView, withoutAnswers } from "../scene/scenes";
import { sceneFrom, sceneText, sceneWith } from "../scene/sceneText";

/** Russell and Norvig's example of alpha-beta. */
const FIRST_TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";

/** The stand-in's scene as it was last left. Its answers are in My work, and come back from there. */
const lastStandIn = tabSignal<string>("standIn", "");

/** One that has been edited is the user's own tree. */
export const isStandIn = ({ detour, open }: Screen): boolean => detour?.kind === "exercise" && !open.tree;

/** The cutoff rule that the user's game had then. */
const lastCutoff = tabSignal<string>("standInCutoff", "");

watch(() => {
  const screen = state.value;
  if (!isStandIn(screen)) return;
  lastStandIn.value = sceneText(withoutAnswers(screen.scene));
  lastCutoff.value = screen.detour?.from.scene.options.cutoff ?? "";
});

function standInScene({ options: { cutoff }, practice: { demands, seed, count } }: Scene): Scene {
  const [last] = orRefusal(() => sceneFrom(lastStandIn.value));
  const practice = { task: "solve", windows: false, demands, seed, count };
  const scene = last ?? sceneWith({ source: FIRST_TREE, practice });
  const options = last && cutoff === lastCutoff.value ? scene.options : { ...scene.options, cutoff };
  return resetView(scene, { mode: "practice", options });
}

function withStandIn(screen: Screen): Screen {
  const scene = standInScene(screen.scene);
  // Detours must not pile up.
  const from = screen.detour?.kind === "exercise" ? { ...screen, detour: screen.detour.from.detour } : screen;
  return { scene, open: {}, detour: { kind: "exercise", from: screenOf(from), options: scene.options } };
}

/** The screen on which a tab opens. */
export function withStandInFor(screen: Screen, mode: Mode): Screen {
  const { scene } = screen;
  if (mode === "practice") {
    const stays = scene.mode === "practice" || scene.drafts.tree !== null || withGame(scene, suitsPractice);
    return stays ? screen : withStandIn(screen);
  }
  // "Show me that step" takes it along to Explore, where it may be compared too.
  const isExplored = scene.mode !== "practice" && (mode === "explore" || mode === "compare");
  return isStandIn(screen) && !isExplored ? beforeDetour(screen, "exercise") : screen;
}

export const openStandIn = action(
  { undo: "step", whilePending: true },
  (state) => !isStandIn(state) && { ...withStandIn(state), closed: null },
);

/** To practise on it after all, a step at a time. */
export const reopenOwnGame = action({ undo: "step", whilePending: true }, (state) => {
  if (!isStandIn(state)) return undefined;
  const own = beforeDetour(state, "exercise");
  const practice: Scene["practice"] = { ...own.scene.practice, task: "predict" };
  const scene = resetView(own.scene, { mode: "practice", panel: null, lesson: null, practice });
  return { ...own, scene, closed: null };
});
