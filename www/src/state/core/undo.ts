// Undo and Redo.

import type { Scene } from "../../engine";
import { t } from "../../words";
import { isWrittenElsewhere } from "../documents/store";
import { BEFORE_SEARCH, fallbacksOf, showsCode } from "../scene/scenes";
import { type Change, restored } from "./change";
import { type Action, action } from "./dispatch";
import type { State } from "./state";
import { stepBefore, type UndoHistory } from "./undoHistory";

/** Undoing what was done in another tab must not show the search that is being practised. */
function stillPractising(earlier: Scene, now: Scene): Scene {
  if (now.mode !== "practice" || earlier.mode === "practice" || earlier.source !== now.source) return earlier;
  // The editor gives nothing away, and code must not change out of sight.
  if (showsCode(earlier)) return earlier;
  const view = { ...earlier.view, ...BEFORE_SEARCH };
  return { ...earlier, mode: now.mode, panel: null, view, practice: { ...earlier.practice, task: now.practice.task } };
}

/** Takes the last step of one list, and adds its inverse to the other. */
function travel(state: State, from: keyof UndoHistory): Change | undefined {
  const to = from === "past" ? "future" : "past";
  const step = state.undo[from].at(-1);
  if (!step) return undefined;
  const documents = new Map([...step.documents].filter(([id]) => !isWrittenElsewhere(id, step.messageCount)));
  const inverse = stepBefore(step.screen && state, documents);
  const undo = { ...state.undo, [from]: state.undo[from].slice(0, -1), [to]: [...state.undo[to], inverse] };
  const notice = documents.size < step.documents.size ? { text: () => t.work.keptForOtherTab } : null;
  if (!step.screen) return { undo, documents, notice };
  const scene = stillPractising(step.screen.scene, state.scene);
  return { ...restored({ ...step.screen, scene }), fallbacks: fallbacksOf(scene), undo, documents, notice };
}

const undoAction = (from: keyof UndoHistory): Action =>
  action(
    { undo: "none", whilePending: true, reads: ({ undo }) => undo[from].at(-1)?.screen?.scene.source ?? "" },
    (state) => travel(state, from),
  );

export const undo = undoAction("past");
export const redo = undoAction("future");
