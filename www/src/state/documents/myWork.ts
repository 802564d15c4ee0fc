// What the owner of a document can do with it.

import { computed } from "@preact/signals";
import { t } from "../../words";
import { type Change, restored, visit } from "../core/change";
import { action } from "../core/dispatch";
import { type Screen, state } from "../core/state";
import { bookmarkIn } from "../lesson/answers";
import { bookmarkOf, type Lesson, lessonOrNull, withoutStudent } from "../lesson/lessons";
import { atPageOrText, sceneVisited } from "../lesson/opening";
import { resumedInPlay } from "../play/sides";
import { fallbacksOf, showsCode } from "../scene/scenes";
import { sceneFrom } from "../scene/sceneText";
import { type Document, readDocument, textOf, versionOf } from "./document";
import { isInFront, KINDS } from "./kinds";
import { foremost, openDocument, shownDocuments } from "./open";
import { documentById, documentsOf, newDocument } from "./store";

/** The lesson that it is, or that it answers. */
export function lessonOf(document: Document): Lesson | null {
  const bookmark = ["lesson", "answers", "homework"].includes(document.kind) && bookmarkIn(document);
  return bookmark ? lessonOrNull(bookmark) : null;
}

/** A lesson and its answers go by its title. */
export function nameOf(document: Document): string {
  const { name, kind, number } = document;
  return name ?? (lessonOf(document)?.title || `${t.work.documentKinds[kind]} ${number}`);
}

/** Typing over a lesson's text leaves the old one behind, under the same title. It must not be given by mistake. */
export const supersededLessons = computed(() => {
  const lessons = documentsOf("lesson").filter(readDocument);
  const names = lessons.map(nameOf);
  return new Set(lessons.filter((_, index) => names.indexOf(names[index] as string) < index));
});

/** A document opens even if the search that it was last left with is refused. */
function documentOpened(screen: Screen, document: Document): Change {
  const stored = readDocument(document) ?? sceneFrom(document.scene);
  if (document.kind === "lesson") {
    const change = atPageOrText(screen, bookmarkOf({ text: textOf(document) }));
    return { ...change, open: { lesson: versionOf(document) }, addsToHistory: true };
  }
  if (document.kind === "answers") return sceneVisited(screen, stored);
  // The computer may be shared, so the id is asked for again.
  if (document.kind === "homework" && stored.lesson)
    return sceneVisited(screen, { ...stored, lesson: withoutStudent(stored.lesson) });
  const scene = document.kind === "game" && stored.mode !== "play" ? resumedInPlay(stored) : stored;
  return { ...visit(scene), open: { [document.kind]: versionOf(document) }, fallbacks: fallbacksOf(scene) };
}

export const openWork = action(
  { undo: "step", whilePending: true, reads: (_, { scene }: Document) => scene },
  documentOpened,
);

/** To an earlier screen as it was, or else to its work, if that has been edited since. */
export function returnedTo(now: Screen, screen: Screen): Change {
  const named = Object.values(screen.open).flatMap((version) => documentById(version?.id) ?? []);
  const front = foremost(
    named.filter(({ kind }) => !KINDS[kind].isOffScreen?.(screen.scene)),
    screen.scene,
  );
  if (front && !openDocument(screen, front.kind)) return { ...documentOpened(now, front), addsToHistory: false };
  // Code that is out of sight there stays the present code.
  const open = showsCode(screen.scene) ? screen.open : { ...screen.open, code: now.open.code };
  return { ...restored({ ...screen, open }), fallbacks: fallbacksOf(screen.scene) };
}

/** The document that last had to leave the screen, for as long as it is not back. */
export const closedWork = computed((): Document | undefined => {
  const document = documentById(state.value.closed?.id);
  return document && !shownDocuments(state.value).includes(document) ? document : undefined;
});

export const backToWork = action(
  { undo: "step", whilePending: true, reads: ({ closed }) => closed?.screen.scene.source ?? "" },
  (state) => {
    const { closed } = state;
    const document = documentById(closed?.id);
    if (!closed || !document) return undefined;
    // In the Autograder tab, the finding would take the document's place again.
    const isCovered = closed.screen.scene.mode === "autograder" && !isInFront(document.kind, closed.screen.scene);
    return isCovered ? documentOpened(state, document) : { ...returnedTo(state, closed.screen), addsToHistory: true };
  },
);

export const dismissClosedWork = action({ undo: "none", whilePending: true }, () => ({ closed: null }));

const replaced = (id: string, document: Document | null): Change => ({ documents: new Map([[id, document]]) });

export const renameDocument = action({ undo: "step", whilePending: true }, (_, id: string, typed: string) => {
  const [document, name] = [documentById(id), typed.trim() || null];
  return document && name !== document.name && replaced(id, { ...document, name });
});

export const duplicateDocument = action({ undo: "step", whilePending: true }, (_, document: Document) => {
  const copy = { ...document, ...newDocument(document.kind, document.scene, t.work.copyOf(nameOf(document))) };
  return replaced(copy.id, copy);
});

export const deleteDocument = action({ undo: "step", whilePending: true }, (_, id: string) => replaced(id, null));

export const restoreDocument = action({ undo: "step", whilePending: true }, (_, document: Document) =>
  replaced(document.id, document),
);
