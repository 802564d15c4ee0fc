// Leaving a lesson to answer a question, and coming back to the very step.

import { computed, signal } from "@preact/signals";
import type { Scene } from "../../engine";
import { presenting } from "../browser/preferences";
import { action } from "../core/dispatch";
import { state, type Version } from "../core/state";
import { watch } from "../core/tasks";
import { textOf, versionOf } from "../documents/document";
import { documentAt } from "../documents/open";
import { documentById } from "../documents/store";
import { ownScreen } from "../scene/detours";
import { isInLesson, lesson } from "./current";
import { type Bookmark, isSameLesson } from "./lessons";
import { atPage } from "./opening";

/** Where the lesson last showed what its words say. */
interface Place {
  bookmark: Bookmark;
  scene: Scene;
  /** If the lesson is the user's own. */
  document?: Version;
  wasPresented: boolean;
}

export const place = signal<Place | null>(null);

const isOnPage = computed(() => {
  const open = lesson.value;
  return Boolean(open?.holds && !open.isRewritten && open.leftStep === null);
});

watch(() => {
  const { scene, open } = state.value;
  if (!scene.lesson || scene.lesson.homework || !isOnPage.value) return;
  const last = place.peek();
  // Present has no tabs, so a lecturer leaves it on the way out.
  const wasPresented = presenting.value || Boolean(last?.wasPresented && last.bookmark === scene.lesson);
  const document = scene.lesson.id ? undefined : open.lesson;
  place.value = { bookmark: scene.lesson, scene, document, wasPresented };
});

export const hasLeftLesson = computed(() => place.value !== null && !isInLesson.value);

/** The page's example stays, with all its settings on show. */
export const leaveLesson = action({ undo: "none", whilePending: true }, (state) => {
  const { scene, open, detour } = state.scene.mode === "lessons" ? ownScreen(state) : state;
  const mode = scene.mode === "lessons" || scene.mode === "home" ? "explore" : scene.mode;
  const after = () => {
    presenting.value = false;
  };
  return { scene: { ...scene, mode, lesson: null, quiz: null }, open, detour, after };
});

export const returnToLesson = action({ undo: "step", whilePending: true }, (state) => {
  const [last, open] = [place.value, state.scene.lesson];
  if (open && !(isSameLesson(last?.bookmark, open) && last?.bookmark.page === open.page)) return atPage(state, open);
  if (!last) return undefined;
  // Pages may have been added to it meanwhile.
  const edited = documentAt(last.document) ? undefined : documentById(last.document?.id);
  const screen = { ...state, open: { ...state.open, lesson: edited ? versionOf(edited) : last.document } };
  const change = edited
    ? atPage(screen, { ...last.bookmark, text: textOf(edited) })
    : atPage(screen, last.bookmark, last.scene);
  const after = () => {
    if (!open && last.wasPresented) presenting.value = true;
  };
  return { ...change, after };
});

export function switchLesson(): void {
  if (isOnPage.value) leaveLesson();
  else returnToLesson();
}
