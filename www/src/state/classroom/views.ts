// Going to the class table, and from it to a student's work. The browser's history has only the ids of its entries.

import { computed } from "@preact/signals";
import { type Change, ownRun } from "../core/change";
import { action } from "../core/dispatch";
import { type ClassView, classView } from "../core/state";
import { runCode } from "../course/debugging";
import { beforeFinding } from "../scene/detours";
import { atCourseView, modeSwitched } from "../scene/tabs";

/** A student's code shows in My code. */
export const showsClass = computed(() => classView.value !== null && classView.value.shows !== "code");

/** The way back to the table then takes the header's place. */
export const showsStudent = computed(() => classView.value !== null && classView.value.shows !== "table");

const views = new Map<string, ClassView>();

export const classViewOfEntry = (): ClassView | undefined => views.get(history.state?.entry);

/** Under the table is the list of lessons, where nothing plays and no key steps a search. */
export const showClass = action(
  { undo: "none", whilePending: true },
  (state, view: ClassView, entry?: "already"): Change => {
    const [left, run] = [beforeFinding(state), ownRun(state)];
    const shown: Change =
      view.shows === "code"
        ? { ...atCourseView(left, "code"), classView: { ...view, ownRun: run }, run: null }
        : { ...modeSwitched(left, "lessons"), classView: view, run };
    return {
      ...shown,
      closed: null,
      notice: null,
      // Back leads to the table, and not through each student.
      addsToHistory: entry ?? view.shows !== state.classView?.shows,
      after() {
        if (history.state?.entry) views.set(history.state.entry, view);
        if (view.shows === "code") runCode();
      },
    };
  },
);

export const showTable = (): void => showClass({ shows: "table" });

/** An earlier entry must not show a student of a class that has been closed. */
export function forgetViews(): void {
  for (const entry of views.keys()) views.set(entry, { shows: "table" });
}
