// The changes that open a lesson's page, from a bookmark, a link or a file.

import type { Scene } from "../../engine";
import { type Change, visit } from "../core/change";
import type { Screen } from "../core/state";
import { textOf } from "../documents/document";
import { withImports } from "../documents/importing";
import { sceneOfLesson } from "../documents/kinds";
import { documentAt } from "../documents/open";
import { detourFrom } from "../scene/detours";
import { withEarlierAnswers } from "./answers";
import { type Bookmark, bookmarkOf, isSameLesson, lessonAt } from "./lessons";
import { editable, lessonIn } from "./typedText";

/** It throws a refusal. `left` takes the place of parts of the page's scene. */
export function atPage(screen: Screen, asked: Bookmark, left: Partial<Scene> = {}): Change & { scene: Scene } {
  const { pages } = lessonAt(asked);
  const isOwn = !asked.id && textOf(documentAt(screen.open.lesson)) === asked.text;
  const hasAnswersAlready = asked.editing || (asked.attempts.length > 0 && isSameLesson(screen.scene.lesson, asked));
  const answered = hasAnswersAlready ? asked : withEarlierAnswers(asked, isOwn);
  // Homework is handed in on a page after its last.
  const bookmark = { ...answered, page: Math.min(asked.page, pages.length - (asked.homework ? 0 : 1)) };
  const scene = { ...(pages[bookmark.page]?.scene ?? sceneOfLesson({})), ...left, lesson: bookmark };
  return {
    ...visit(scene, detourFrom(screen, "example", scene)),
    scene,
    open: isOwn ? { lesson: screen.open.lesson } : {},
    // A search that is refused must not keep the clicker from the pages after it.
    fallbacks: [sceneOfLesson(bookmark)],
    // The browser's Back leaves the lesson, and does not go through its pages.
    addsToHistory: !isSameLesson(screen.scene.lesson, bookmark),
  };
}

/** The user's own text may be refused as a whole. It then opens in the editor, where it can be corrected. */
export function atPageOrText(screen: Screen, bookmark: Bookmark): Change & { scene: Scene } {
  if (lessonIn(bookmark.text)) return atPage(screen, bookmark);
  const scene = sceneOfLesson({ ...bookmark, editing: true });
  return { ...visit(scene, detourFrom(screen, "example", scene)), scene, open: { lesson: screen.open.lesson } };
}

/** A link to a lesson's page is a detour, as the page is. One that has only a bookmark opens the page as it is written. */
export function sceneVisited(screen: Screen, scene: Scene): Change & { scene: Scene } {
  if (scene.lesson && scene.mode === "lessons")
    return { ...atPage(screen, scene.lesson), open: {}, addsToHistory: true };
  return { ...visit(scene, scene.lesson && detourFrom(screen, "example", scene)), scene };
}

/** A file opens at its first page, or in the editor at the first that has something wrong with it. */
export function broughtLesson(screen: Screen, text: string): Change {
  const faulty = lessonAt(bookmarkOf({ text })).pages.findIndex(({ problem }) => problem);
  const change = atPage(
    screen,
    bookmarkOf(faulty < 0 ? { text } : { text: editable(text), page: faulty, editing: true }),
  );
  return withImports({ ...change, addsToHistory: true }, ["lesson"]);
}
