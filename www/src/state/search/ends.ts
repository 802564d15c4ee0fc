// The two ends of an embedded view's clicks: where its link opens, and where its lesson or its search stops.

import type { Scene } from "../../engine";
import { action, isPending } from "../core/dispatch";
import { requested } from "../core/state";
import { lesson } from "../lesson/current";
import { comeBackTo, neighbouringPage, openLesson } from "../lesson/pages";
import { isOnTheSpot } from "../quiz/current";
import { staysOnPage } from "./clicker";
import { showsGrowth } from "./comparison";
import { stopAfterClick } from "./pace";
import { noteWalk, stepIndex } from "./steps";

const isAtSearch = (): boolean => ["explore", "compare"].includes(requested.value.mode) && !showsGrowth.value;

export const hasClicks = (): boolean => lesson.value !== null || isAtSearch();

/** Clicks go no further back than `first`, the scene that the link opened. */
export function hasClickLeft(way: 1 | -1, first?: Scene): boolean {
  const open = lesson.value;
  // Past such a question, the search or the page goes on.
  if (isOnTheSpot.value) return way > 0 || Boolean(requested.value.quiz?.revealed);
  if (open && !open.isRewritten) {
    const isOnFirstPage = way < 0 && open.bookmark.page <= (first?.lesson?.page ?? 0);
    return staysOnPage(open, way) || (!isOnFirstPage && neighbouringPage(way) !== undefined);
  }
  if (!isAtSearch()) return false;
  if (isPending.value) return way > 0;
  return way > 0 ? stopAfterClick(1) !== undefined : stepIndex.value > (first?.view.step ?? 0);
}

/** Unlike `seek`, it need not wait for the search. A `step` of null is its end. */
const showStep = action(
  { undo: "none", whilePending: true },
  ({ scene }, step: number | null, quiz: Scene["quiz"]) => ({
    scene: { ...scene, quiz, view: { ...scene.view, step, selected: null, peek: null } },
    after: noteWalk,
  }),
);

export function goToFirstClick({ lesson: bookmark, view, quiz }: Scene): void {
  if (bookmark) openLesson(bookmark);
  else if (isAtSearch()) showStep(quiz ? view.step : (view.step ?? 0), quiz);
}

export function goToLastClick(): void {
  const open = lesson.value;
  if (!hasClickLeft(1)) return;
  if (open) comeBackTo({ ...open.bookmark, page: open.pages.length - 1 });
  else showStep(null, null);
}
