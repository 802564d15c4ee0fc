// Turning a lesson's pages.

import type { Scene } from "../../engine";
import { COURSE } from "../../lessons/groups";
import { embedded } from "../browser/storage";
import { action } from "../core/dispatch";
import { isSearching } from "../core/session";
import { requested } from "../core/state";
import { askingPage } from "../quiz/current";
import { stepIndex } from "../search/steps";
import { lesson } from "./current";
import { type Bookmark, bookmarkOf, lessonAt, type Page } from "./lessons";
import { atPage } from "./opening";

export const openLesson = action(
  { undo: "step", whilePending: true },
  (state, bookmark: Partial<Bookmark>, left?: Partial<Scene>) => atPage(state, bookmarkOf(bookmark), left),
);

/** The page before or after this one. Ours run on into the neighbouring lesson, unless they are embedded. */
export function neighbouringPage(way: 1 | -1): Bookmark | undefined {
  if (!lesson.value) return undefined;
  const { bookmark, pages } = lesson.value;
  if (pages[bookmark.page + way] || (bookmark.homework && way > 0)) return { ...bookmark, page: bookmark.page + way };
  const id =
    !embedded && !bookmark.homework && COURSE.includes(bookmark.id) && COURSE[COURSE.indexOf(bookmark.id) + way];
  return id ? bookmarkOf({ id, page: way > 0 ? 0 : lessonAt(bookmarkOf({ id })).pages.length - 1 }) : undefined;
}

/** The step at which each page that is walked through was last left. */
const leftAt = new WeakMap<Page, number>();
/** The same for how much of a question's answer showed. */
const answeredTo = new WeakMap<Page, Partial<Scene>>();

function goTo(bookmark: Bookmark, left?: Partial<Scene>): void {
  if (lesson.value?.holds && !isSearching.value) leftAt.set(lesson.value.page, stepIndex.value);
  const { quiz, view, options } = requested.value;
  if (askingPage.value) answeredTo.set(askingPage.value, { quiz, view, options });
  openLesson(bookmark, left);
}

export function goToPage(page: number): void {
  if (lesson.value) goTo({ ...lesson.value.bookmark, page });
}

/** Going back to a page that is walked through returns to where it was left, or else to its end. */
export function comeBackTo(bookmark: Bookmark): void {
  const page = lessonAt(bookmark).pages[bookmark.page];
  const walked = page?.walk === "search" && { view: { ...page.scene.view, step: leftAt.get(page) ?? page.until } };
  goTo(bookmark, page?.scene.quiz ? answeredTo.get(page) : walked || undefined);
}

export function turnPage(way: 1 | -1): void {
  const next = neighbouringPage(way);
  if (next) (way < 0 ? comeBackTo : goTo)(next);
}
