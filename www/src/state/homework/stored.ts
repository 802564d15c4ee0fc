// Each student's answers to a homework, kept in My work as they are typed.

import { idKey } from "../../engine";
import { same } from "../core/same";
import type { Screen, Version } from "../core/state";
import { type Document, editedNow, readDocument, type Updates, versionOf } from "../documents/document";
import { sceneOfLesson } from "../documents/kinds";
import { documentsOf, newDocument } from "../documents/store";
import { type Attempt, type Bookmark, isSameLesson, lessonAt, lessonOrNull } from "../lesson/lessons";
import { sceneText } from "../scene/sceneText";

interface Stored {
  document: Document;
  bookmark: Bookmark;
}

/** The latest first. */
const allStored = (): Stored[] =>
  documentsOf("homework").flatMap((document) => {
    const bookmark = readDocument(document)?.lesson;
    return bookmark?.homework ? { document, bookmark } : [];
  });

const isSameStudent = (a: Bookmark, b: Bookmark): boolean =>
  Boolean(a.homework && b.homework && idKey(a.homework.student) === idKey(b.homework.student));

/** Whether they are one student's work on one homework. */
export const isSameWork = (a: Bookmark | null, b: Bookmark): a is Bookmark =>
  a !== null && isSameLesson(a, b) && isSameStudent(a, b);

const documentOf = (work: Bookmark): Document | undefined =>
  allStored().find(({ bookmark }) => isSameWork(bookmark, work))?.document;

/** Whether another tab has stored answers that this screen has yet to show. */
export function isBehindStore({ scene, open: { homework: seen } }: Screen): boolean {
  const stored = scene.lesson?.homework && documentOf(scene.lesson);
  return Boolean(stored && (stored.id !== seen?.id || stored.changed > seen.changed));
}

/**
 * The student's latest answer to each question. Homework that is handed out again with a correction has another text,
 * so it is known by its title too.
 */
export function latestAnswers(before: Screen, work: Bookmark): Attempt[] {
  const { title, pages } = lessonAt(work);
  const shown = isSameWork(before.scene.lesson, work) ? before.scene.lesson.attempts : [];
  const stored = allStored()
    .filter(({ bookmark }) => isSameStudent(bookmark, work) && lessonOrNull(bookmark)?.title === title)
    .flatMap(({ bookmark }) => bookmark.attempts);
  const latestFirst = isBehindStore(before) ? [...stored, ...shown] : [...shown, ...stored];
  return pages.flatMap(({ question }) => latestFirst.find((attempt) => attempt.question === question) ?? []);
}

/** Homework is stored when it first opens, so that My work leads back to it. The first student to answer takes that document over. */
export function answersStored(work: Bookmark): { documents: Updates; version?: Version } {
  const ofLesson = allStored().filter(({ bookmark }) => isSameLesson(bookmark, work));
  const own = ofLesson.find(({ bookmark }) => isSameStudent(bookmark, work));
  if (ofLesson.length > 0 && same(own?.bookmark.attempts ?? [], work.attempts))
    return { documents: new Map(), version: own && versionOf(own.document) };
  const old = own ?? ofLesson.find(({ bookmark }) => bookmark.attempts.length === 0);
  const scene = sceneText({ ...sceneOfLesson({}), lesson: { ...work, page: 0 } });
  const document = old ? editedNow({ ...old.document, scene }) : newDocument("homework", scene);
  return { documents: new Map([[document.id, document]]), version: versionOf(document) };
}
