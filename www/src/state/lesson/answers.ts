// A reader's answers to a lesson, kept in My work with the lesson that they answer.

import type { Screen } from "../core/state";
import { type Document, editedNow, readDocument, type Updates } from "../documents/document";
import { sceneOfLesson } from "../documents/kinds";
import { openDocument } from "../documents/open";
import { documentsOf, newDocument } from "../documents/store";
import { sceneText } from "../scene/sceneText";
import { type Bookmark, isSameLesson, lessonOrNull } from "./lessons";

export const bookmarkIn = (document: Document): Bookmark | undefined => readDocument(document)?.lesson ?? undefined;

/** The user's own lesson changes as it is edited, so it is known by its title too. */
function answersTo(bookmark: Bookmark, isOwn: boolean): Document | undefined {
  const titleOf = (one?: Bookmark) => one && !one.id && lessonOrNull(one)?.title;
  const all = documentsOf("answers");
  const exact = all.find((document) => isSameLesson(bookmarkIn(document), bookmark));
  return exact ?? (isOwn ? all.find((document) => titleOf(bookmarkIn(document)) === titleOf(bookmark)) : undefined);
}

/** With the answers that were given to it earlier, or in another tab. */
export function withEarlierAnswers(bookmark: Bookmark, isOwn: boolean): Bookmark {
  const document = answersTo(bookmark, isOwn);
  const isMissing = ({ question }: Bookmark["attempts"][number]) =>
    !bookmark.attempts.some((own) => own.question === question);
  const earlier = (document && bookmarkIn(document)?.attempts.filter(isMissing)) ?? [];
  return earlier.length > 0 ? { ...bookmark, attempts: [...earlier, ...bookmark.attempts] } : bookmark;
}

export function answersSaved(screen: Screen): Updates {
  const { lesson } = screen.scene;
  if (!lesson || lesson.editing) return new Map();
  const isOwn = openDocument(screen, "lesson") !== undefined;
  const [old, scene] = [answersTo(lesson, isOwn), sceneText(sceneOfLesson(withEarlierAnswers(lesson, isOwn)))];
  const document = old ? editedNow({ ...old, scene }) : newDocument("answers", scene);
  return new Map([[document.id, document]]);
}
