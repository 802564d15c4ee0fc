// Keeping what is on screen as a page of a lesson.

import { signal } from "@preact/signals";
import {
  type Example,
  orRefusal,
  pageText,
  type QuizKind,
  type Refusal,
  type Scene,
  withPageEdit,
  writtenWords,
} from "../../engine";
import { t } from "../../words";
import { embedded } from "../browser/storage";
import { action } from "../core/dispatch";
import { dialog } from "../core/overlays";
import { session } from "../core/session";
import { requested, type Screen } from "../core/state";
import { type Document, editedNow, textOf, versionOf } from "../documents/document";
import { sceneOfLesson } from "../documents/kinds";
import { nameOf } from "../documents/myWork";
import { openDocument } from "../documents/open";
import { documentById, newDocument } from "../documents/store";
import { playing } from "../play/autoplay";
import { nextSeed } from "../practice/generating";
import { usesCode, withoutCode } from "../scene/members";
import { BEFORE_SEARCH, showsCode } from "../scene/scenes";
import { sceneText } from "../scene/sceneText";
import { screenFrame } from "../search/searches";
import { mainIndex } from "../search/steps";
import { lesson } from "./current";
import { editOwnLesson } from "./editing";
import { place } from "./leaving";
import { textOfLesson } from "./lessons";
import { atPage } from "./opening";
import { lessonIn, typedPart, withPictures } from "./typedText";

/** What the clicker does on the page. */
export type Clicks = "step" | "walk" | "game" | QuizKind;
/** What is on screen, but has no place in a page. */
export type Loss = keyof typeof t.authoring.losses;

/** What was showing when the dialog opened. */
export interface Showing {
  /** Null where the screen has words alone. */
  scene: Scene | null;
  losses: Loss[];
  heading: string;
  words: string;
  clicks: Clicks;
  /** What else the page of a lesson says of its example. */
  settings: Pick<Example, "until" | "drag" | "points">;
}

/** Its page is `random`: a question that each student gets on a tree of their own. */
export const generates = (scene: Scene | null): boolean =>
  scene?.mode === "practice" && scene.practice.task === "generate";

export const untitled = ({ scene }: Showing): string => t.authoring[generates(scene) ? "untitledHomework" : "untitled"];

function lossesIn(scene: Scene, hasExample: boolean): Loss[] {
  if (!hasExample) return ["example"];
  if (generates(scene)) return [];
  if (scene.mode === "autograder") return [showsCode(scene) ? "code" : "log"];
  if (usesCode(scene)) return ["python"];
  return Object.values(scene.drafts).some((draft) => draft !== null) ? ["draft"] : [];
}

const clicksOfWalk = (walk: Example["walk"] | undefined): Clicks => (walk === "search" ? "walk" : (walk ?? "step"));

function wordsOfPage(text: string, index: number): Pick<Showing, "heading" | "words"> {
  // This notes its pictures, which go along with its words.
  typedPart(text);
  const [heading = "", words = ""] = writtenWords(text, index);
  return { heading, words };
}

export function showing(): Showing {
  const [now, open] = [requested.value, lesson.value];
  const hasTree = showsCode(now) ? session.value.finding !== undefined : screenFrame.value !== null;
  const hasExample = now.mode !== "lessons" && (now.mode !== "autograder" || hasTree);
  // A finding counts the steps of the student's run.
  const view = showsCode(now) ? { ...now.view, step: mainIndex.value } : now.view;
  const page = open?.holds && !open.isRewritten ? open.page : undefined;
  const { heading, words } =
    open && page ? wordsOfPage(textOfLesson(open.bookmark), open.bookmark.page) : { heading: "", words: "" };
  const asked = now.quiz?.ask === "choice" && !page?.choices.length ? undefined : now.quiz?.ask;
  return {
    scene: hasExample
      ? { ...withoutCode(now), view: page && asked === "choice" ? page.scene.view : view, lesson: null, log: "" }
      : null,
    losses: lossesIn(now, hasExample || page !== undefined),
    heading,
    words,
    clicks: asked ?? clicksOfWalk(page?.walk),
    settings: { until: page?.until ?? null, drag: page?.drag ?? false, points: page?.points ?? 1 },
  };
}

export const isAboutNode = (clicks: Clicks): clicks is "window" | "range" | "value" =>
  clicks === "window" || clicks === "range" || clicks === "value";

/** The node of the question that is being asked, or else the selected one. */
export function askedNode({ scene, clicks }: Showing): number[] | null {
  if (generates(scene)) return null;
  if (scene?.quiz?.ask === clicks && scene.quiz.at) return scene.quiz.at;
  return isAboutNode(clicks) && scene?.view.selected?.length ? scene.view.selected : null;
}

const asks = (clicks: Clicks): clicks is QuizKind => clicks !== "step" && clicks !== "walk" && clicks !== "game";
export const isMarked = ({ scene, clicks }: Showing): boolean =>
  scene !== null && (asks(clicks) || (scene.mode === "practice" && scene.practice.task !== "predict"));

/** It throws a refusal. A walk and a question start before the search, wherever it has got to. */
export function pageOf(shown: Showing): string {
  const { scene, heading, words, clicks, settings } = shown;
  if (!scene) return pageText(heading, words);
  const isQuestion = asks(clicks);
  const quiz = isQuestion ? { ask: clicks, at: askedNode(shown) } : null;
  // Choices may be about any step.
  const view =
    (isQuestion && clicks !== "choice") || clicks === "walk" ? { ...scene.view, ...BEFORE_SEARCH } : scene.view;
  const walk = clicks === "walk" ? "search" : clicks === "game" ? "game" : null;
  const until = clicks === "walk" ? settings.until : null;
  const points = isQuestion || scene.mode === "practice" ? settings.points : 1;
  return pageText(heading, words, { ...settings, scene: { ...scene, view, quiz }, walk, until, points });
}

/** For a lesson that has just had a page added: the page that had been left, and the new one. */
const lastAdded = new WeakMap<Document, { left: number; page: number }>();

/** The page of this lesson that is open, or that the user wandered off from. */
export function pageLeft(screen: Screen, document: Document): number | undefined {
  if (openDocument(screen, "lesson") === document) return screen.scene.lesson?.page;
  return place.value?.document?.id === document.id ? place.value.bookmark.page : undefined;
}

/** What is showing, with all else that a page of the lesson has. Null if there is no such page, or no example for it. */
export function inPlaceOf(shown: Showing, document: Document, index: number): Showing | null {
  const text = textOf(document);
  const [page, { scene }] = [lessonIn(text)?.pages[index], shown];
  if (!page || !scene) return null;
  const { heading, words } = wordsOfPage(text, index);
  const { quiz, mode } = page.scene;
  const written = quiz?.ask ?? clicksOfWalk(page.walk);
  const hasChoices = written === "choice";
  const clicks = hasChoices || (mode === scene.mode && !scene.quiz) ? written : shown.clicks;
  // Choices about a tree that is yet to be searched must not come with their answer.
  const view = hasChoices && page.scene.view.step === 0 ? { ...scene.view, ...BEFORE_SEARCH } : scene.view;
  const asksAnother = isAboutNode(clicks) && view.selected?.length;
  const asked = hasChoices ? quiz : (scene.quiz ?? (asksAnother ? null : quiz));
  const { until, drag, points } = page;
  const kept = { ...shown, scene: { ...scene, view, quiz: asked }, heading, words, clicks };
  const whole = { ...kept, settings: { until, drag, points } };
  // The new example may have no such step, or nothing to drag.
  return orRefusal(() => pageOf({ ...whole, words: "", clicks: hasChoices ? "step" : clicks }))[1]
    ? { ...kept, settings: { until: null, drag: false, points } }
    : whole;
}

/** Pages that are added one after another stay in that order. */
export function placeIn(screen: Screen, document: Document): number {
  const [left, last] = [pageLeft(screen, document), lastAdded.get(document)];
  const end = lessonIn(textOf(document))?.pages.length ?? 0;
  return left === undefined ? end : Math.min((last?.left === left ? last.page : left) + 1, end);
}

/** Why the dialog's page could not be added. */
export const addingRefusal = signal<Refusal | null>(null);

export const addToLesson = action(
  {
    undo: "step",
    whilePending: true,
    onRefusal(refusal) {
      addingRefusal.value = refusal;
    },
  },
  (state, to: { id?: string; title: string; replaces?: number }, added: Showing) => {
    const old = documentById(to.id);
    const kind = old && to.replaces !== undefined ? "replace" : "insert";
    const page = old ? (to.replaces ?? placeIn(state, old)) : 1;
    const before = old ? textOf(old) : pageText(to.title.trim() || untitled(added), "");
    const text = withPageEdit(before, { kind, page, text: withPictures(pageOf(added)) });
    const scene = sceneText(sceneOfLesson({ text }));
    const document = old ? editedNow({ ...old, scene }) : newDocument("lesson", scene);
    const left = old && pageLeft(state, old);
    const last = kind === "replace" ? old && lastAdded.get(old) : left !== undefined && { left, page };
    if (last) lastAdded.set(document, last);
    const isOpen = old && openDocument(state, "lesson") === old;
    const bookmark = isOpen && state.scene.lesson && { ...state.scene.lesson, text };
    const shown =
      bookmark &&
      (kind === "replace"
        ? { ...atPage(state, bookmark), addsToHistory: false }
        : { scene: { ...state.scene, lesson: bookmark } });
    return {
      ...(shown && { ...shown, open: { lesson: versionOf(document) } }),
      documents: new Map([[document.id, document]]),
      notice: {
        text: () => t.authoring[kind === "replace" ? "replaced" : "added"](page + 1, nameOf(document)),
        offer: { label: () => t.authoring.openAdded, take: editOwnLesson.with(document.id, page) },
      },
      after() {
        dialog.value = null;
        // The next question must not be about the same tree.
        if (generates(added.scene)) nextSeed();
      },
    };
  },
);

/** A game that plays on would no longer be what was showing. An embedded view's storage is not the user's. */
export function startAdding(): void {
  if (embedded) return;
  playing.value = false;
  addingRefusal.value = null;
  dialog.value = "addToLesson";
}
