// Giving up a search that is pending. What the user made or opened in the meantime stays, and is searched less deeply.

import { t } from "../../words";
import { shallower } from "../scene/scenes";
import type { Change } from "./change";
import { restored } from "./change";
import { action, reading } from "./dispatch";
import type { Notice } from "./notice";
import { wordFailure } from "./notice";
import { same } from "./same";
import { firstQuickScene, isSearching, searchFailure, session } from "./session";
import type { Screen } from "./state";
import { screenOf, state } from "./state";
import { watch } from "./tasks";
import type { UndoHistory, UndoStep } from "./undoHistory";
import { replacedBy } from "./undoHistory";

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

const giveUpSearch = action(
  { undo: "none", whilePending: true },
  ({ scene, open, undo }, failure?: Notice): Change | false => {
    if (!isSearching.value) return false;
    const last = settled?.screen;
    const hasOnlyNewSettings = last?.scene.source === scene.source && same(last.open, open);
    const quick = hasOnlyNewSettings ? undefined : firstQuickScene(shallower(scene, last?.scene));
    if (quick) {
      const notice = failure ?? { text: () => t.work.searchedLess };
      return { scene: quick, undo: withoutAbandoned(undo, last ?? { ...state.value, scene: quick }), notice };
    }
    const screen = last ?? { scene: session.value.scene, open: {}, detour: null };
    return { ...restored(screen), undo: withoutAbandoned(undo, undefined), notice: failure ?? null };
  },
);

export function cancel(): void {
  if (reading.value) reading.value = null;
  else giveUpSearch();
}

watch(() => {
  const error = searchFailure.value;
  searchFailure.value = null;
  if (error) giveUpSearch({ text: wordFailure(error), error: true });
});
