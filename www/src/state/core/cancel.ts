// Giving up a search that is pending. What the user made or opened in the meantime stays, and is searched less deeply.

import type { Scene } from "../../engine";
import { t } from "../../words";
import { stillOpen } from "../documents/open";
import { sameGame, shallower } from "../scene/scenes";
import { sceneWith } from "../scene/sceneText";
import { type Change, restored } from "./change";
import { action, reading } from "./dispatch";
import { type Notice, wordFailure } from "./notice";
import { same } from "./same";
import { firstQuickScene, isSearching, searchFailure } from "./session";
import { requested, type Screen, screenOf, state } from "./state";
import { watch } from "./tasks";
import { replacedBy, type UndoHistory, type UndoStep } from "./undoHistory";

/** The last screen whose search was finished, and the undo steps that there were then. */
let settled: { screen: Screen; steps: UndoStep[] } | undefined;

watch(() => {
  if (!isSearching.value) settled = { screen: screenOf(state.value), steps: state.value.undo.past };
});

/** The steps since then become one, or none, so that Undo does not lead back into the search. */
function withoutAbandoned({ past, future }: UndoHistory, screen: Screen | undefined): UndoHistory {
  const abandoned = past.filter((step) => !settled?.steps.includes(step));
  const [first, earlier] = [abandoned[0], past.slice(0, past.length - abandoned.length)];
  const documents = replacedBy(abandoned);
  const isNeeded = first && (screen || documents.size > 0);
  return { past: isNeeded ? [...earlier, { messageCount: first.messageCount, screen, documents }] : earlier, future };
}

const giveUpSearch = action({ undo: "none", whilePending: true }, (state, failure?: Notice): Change | false => {
  if (!isSearching.value) return false;
  const { scene, open, undo } = state;
  const [last, lastStep] = [settled?.screen, settled?.steps.at(-1)];
  // The tab's panel is no part of a search, so it stays as it is now.
  const earlier = last?.scene.mode === scene.mode && { ...last.scene, panel: scene.panel };
  const wasUndone = lastStep && !undo.past.includes(lastStep);
  const onlySettingsChanged = earlier && earlier.source === scene.source && same(last.open, open) && !wasUndone;
  const backTo = (screen: Screen): Change => ({
    ...restored(screen),
    undo: withoutAbandoned(undo, undefined),
    notice: failure ?? null,
  });
  if (onlySettingsChanged && firstQuickScene([earlier])) return backTo({ ...last, scene: earlier });

  const smaller = firstQuickScene(shallower(scene, last?.scene));
  if (!smaller)
    return backTo(last && firstQuickScene([last.scene]) ? last : { scene: sceneWith({}), open: {}, detour: null });
  const beforeAll = last && !sameGame(last.scene, scene) ? last : screenOf({ ...state, scene: smaller });
  return {
    scene: smaller,
    undo: withoutAbandoned(undo, beforeAll),
    notice: failure ?? { text: () => t.work.searchedLess },
  };
});

/** An earlier step may lead to the same search, if it was left once before. That step gets the settings now in force. */
function avoidInUndo(cancelled: Scene): void {
  const { scene: now, undo } = state.value;
  if (now.source !== cancelled.source) return;
  for (const step of undo.past) {
    if (!step.screen || !sameGame(step.screen.scene, cancelled)) continue;
    const scene = { ...step.screen.scene, options: now.options };
    step.screen = { ...step.screen, scene, open: stillOpen(step.screen.open, step.screen.scene, scene) };
  }
}

export function cancel(): void {
  const [cancelled, wasReading] = [requested.value, reading.value !== null];
  reading.value = null;
  if (wasReading) return;
  giveUpSearch();
  avoidInUndo(cancelled);
}

watch(() => {
  const error = searchFailure.value;
  searchFailure.value = null;
  if (error) giveUpSearch({ text: wordFailure(error), error: true });
});
