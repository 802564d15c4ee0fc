// Editing a lesson. The screen beside its text is the preview.

import { computed } from "@preact/signals";
import { type PageEdit, withPageEdit } from "../../engine";
import { t } from "../../words";
import { hasHeader } from "../browser/preferences";
import type { Change } from "../core/change";
import { action } from "../core/dispatch";
import { requested, type Screen, state } from "../core/state";
import { typingIn } from "../core/undoHistory";
import { type Document, readDocument, textOf, versionOf } from "../documents/document";
import { withImports } from "../documents/importing";
import { edited, openDocument } from "../documents/open";
import { documentById } from "../documents/store";
import { typed } from "../documents/typing";
import { sceneFrom } from "../scene/sceneText";
import { type Bookmark, bookmarkOf, textOfLesson } from "./lessons";
import { atPageOrText } from "./opening";
import { editable, lessonIn, lineAt, pageAtLine, typedPart, withPictures } from "./typedText";

const editedIn = ({ lesson }: Screen["scene"]): Bookmark | null => (lesson?.editing && !lesson.id ? lesson : null);

/** The lesson whose text is on screen. */
export const editedLesson = computed(() => (hasHeader.value ? editedIn(requested.value) : null));
export const isEditing = computed(() => editedLesson.value !== null);
export const isOwnLesson = computed(() => openDocument(state.value, "lesson") !== undefined);

/** Shows a page of the new text, which goes to the lesson's document. */
function rewritten(screen: Screen, text: string, page: number, typing: ReturnType<typeof typed> = {}): Change {
  const change = atPageOrText(screen, bookmarkOf({ text, page, editing: true }));
  const documents = new Map(typing.documents);
  const before = { scene: change.scene, detour: null, open: { lesson: screen.open.lesson, ...typing.open } };
  const { open } = edited(before, "lesson", documents);
  // A text too large to be opened again is refused here, and the last one stays.
  for (const document of documents.values()) if (document && !readDocument(document)) sceneFrom(document.scene);
  return { ...change, open, documents, gesture: typing.gesture, addsToHistory: false };
}

function copyOpened(screen: Screen, text: string, page: number): Change {
  const change = atPageOrText(screen, bookmarkOf({ text: editable(text), page, editing: true }));
  return withImports({ ...change, addsToHistory: true }, ["lesson"]);
}

export const newLesson = action({ undo: "step", whilePending: true }, (state) =>
  copyOpened(state, t.authoring.starter, 0),
);

function inEditor(screen: Screen, text: string, page: number): Change {
  const tidy = editable(text);
  return tidy === text
    ? atPageOrText(screen, bookmarkOf({ text, page, editing: true }))
    : rewritten(screen, tidy, page);
}

/** One that is not the user's own is copied. */
export const editLesson = action({ undo: "step", whilePending: true }, (state) => {
  const { lesson } = state.scene;
  if (!lesson) return undefined;
  return (openDocument(state, "lesson") ? inEditor : copyOpened)(state, textOfLesson(lesson), lesson.page);
});

export const editOwnLesson = action({ undo: "step", whilePending: true }, (state, id: string, page: number) => {
  const document: Document | undefined = documentById(id);
  if (document?.kind !== "lesson") return undefined;
  const screen = { ...state, open: { ...state.open, lesson: versionOf(document) } };
  return { ...inEditor(screen, textOf(document), page), addsToHistory: textOf(document) !== state.scene.lesson?.text };
});

/** A text that has no pages to show leads to the list of lessons. */
export const closeEditor = action({ undo: "none", whilePending: true }, ({ scene }) => {
  const open = editedIn(scene);
  return open ? { scene: { ...scene, lesson: lessonIn(open.text) && { ...open, editing: false } } } : undefined;
});

/** `caret` is where the typing has got to, and chooses the page. */
export const editLessonText = action({ undo: "step", whilePending: true }, (state, box: string, caret: number) => {
  const open = editedIn(state.scene);
  if (!open) return undefined;
  const [before, text] = [typedPart(open.text), withPictures(box)];
  if (text === open.text) return undefined;
  const pages = lessonIn(text)?.pages;
  const inBox = { ...state, scene: { ...state.scene, lesson: { ...open, text: before } } };
  // The starter is there to be typed over.
  const typing = before === t.authoring.starter ? { gesture: typingIn("lesson") } : typed(inBox, "lesson", box);
  return rewritten(state, text, pages ? pageAtLine(pages, lineAt(box, caret)) : open.page, typing);
});

/** Moving about in the text is no step to undo. */
export const previewPage = action({ undo: "none", whilePending: true }, (state, page: number) => {
  const open = editedIn(state.scene);
  return open && open.page !== page ? { ...atPageOrText(state, { ...open, page }), notice: null } : undefined;
});

function pageAfter(edit: PageEdit): number {
  return edit.kind === "move" ? edit.to : edit.kind === "duplicate" ? edit.page + 1 : edit.page;
}

export const editPages = action({ undo: "step", whilePending: true }, (state, edit: PageEdit) => {
  const open = editedIn(state.scene);
  const text = open && withPageEdit(open.text, edit);
  return text !== null && rewritten(state, text, pageAfter(edit));
});
