// What an action asks for, and the screen and the documents that come of it.

import type { Scene } from "../../engine";
import { findingOf, isAtExample, type Run, runOf, sceneOfExample } from "../course/findings";
import { readDocument, textOf, type Updates, versionOf } from "../documents/document";
import type { DocumentKind } from "../documents/kinds";
import { documentAt, edited, latestAnswersTo, openDocument, stillOpen } from "../documents/open";
import { detourFrom } from "../scene/detours";
import { differsOnlyInView, exerciseOf, hasAnswers, showsCode } from "../scene/scenes";
import type { Notice } from "./notice";
import { type Detour, type OpenDocuments, type Screen, type State, screenOf } from "./state";

export interface Change extends Partial<State> {
  /**
   * How the scene relates to the last one. After a `visit` nothing in it is the user's, but for what `open` names. A
   * screen that is `restored` is taken exactly as it is. Otherwise a document stays open until its content leaves.
   */
  arrival?: "visit" | "restored";
  /** Tried in turn if the scene is refused. */
  fallbacks?: Scene[];
  /** The kinds of work that it edits. Each goes to its open document, or else to a new one. */
  edits?: DocumentKind[];
  documents?: Updates;
  /** It opens something else, and the browser's Back leads from there to the present screen. */
  addsToHistory?: boolean | "already";
  /** Changes with the same gesture undo together. */
  gesture?: object;
  notice?: Notice | null;
  /** It runs once the change has been made. */
  after?: () => void;
}

/** A link, a lesson or a scene's file. An edit there makes a new document, even where the text is the user's own. */
export const visit = (scene: Scene, detour: Detour | null = null): Change => ({
  scene,
  detour,
  // The user's log must not stand in for one that a link left out.
  open: scene.mode === "autograder" ? { log: undefined } : {},
  arrival: "visit",
  addsToHistory: true,
});

export const restored = (screen: Screen): Change => ({ ...screenOf(screen), arrival: "restored" });

export const ownRun = ({ classView, run }: State): Run | null =>
  classView?.shows === "code" ? (classView.ownRun ?? null) : run;

/** Whatever opens something else leaves the class, and the browser's Back returns to it. */
export function leavingClass(before: State, change: Change): Change {
  const leaves = before.classView && !change.classView && (change.open || change.arrival || change.addsToHistory);
  return leaves
    ? { ...change, classView: null, run: ownRun(before), addsToHistory: change.addsToHistory || true }
    : change;
}

/** `scene` is the change's own, or one of its fallbacks. */
function openAfter(before: Screen, change: Change, scene: Scene): OpenDocuments {
  const { scene: asked = before.scene, arrival, edits } = change;
  const carried = stillOpen(before.open, before.scene, asked, { edits, isVisit: arrival === "visit" });
  return stillOpen({ ...(arrival === "restored" ? {} : carried), ...change.open }, asked, scene, { edits });
}

/** An exercise is known by its question, and takes up the answers that were last given to it. */
function withAnswers(screen: Screen, before: Scene, { arrival, edits }: Change): Screen {
  const { scene } = screen;
  if (arrival === "restored" || edits?.includes("exercise") || openDocument(screen, "exercise")) return screen;
  if (!arrival && differsOnlyInView(before, scene)) return screen;
  const hasNewRule = () => !arrival && exerciseOf(before) !== exerciseOf(scene);
  const document = (hasAnswers(scene) ? hasNewRule() : scene.mode === "practice") && latestAnswersTo(scene);
  const saved = document && readDocument(document)?.practice;
  if (!document || !saved) return screen;
  const practice = { ...scene.practice, sheet: saved.sheet, about: scene.practice.about ?? saved.about };
  return { ...screen, scene: { ...scene, practice }, open: { ...screen.open, exercise: versionOf(document) } };
}

/** The last log is back on the next visit to its tab. */
function withLog(screen: Screen): Screen {
  const log = screen.scene.mode === "autograder" && screen.scene.log === "" && textOf(documentAt(screen.open.log));
  return log ? { ...screen, scene: { ...screen.scene, log } } : screen;
}

/** Beside the code stands the finding that is chosen. */
function withFinding(screen: Screen, run: Run | null): Screen {
  const example = showsCode(screen.scene) && findingOf(runOf({ ...screen, run }))?.example;
  if (!example || isAtExample(screen.scene, example)) return screen;
  const scene = sceneOfExample(screen.scene, example);
  const open = stillOpen(screen.open, screen.scene, scene);
  return { scene, open, detour: detourFrom(screen, "finding", scene) };
}

/** It changes nothing, so that a scene that is then refused leaves no trace. */
export function outcomeOf(before: State, change: Change, scene: Scene): { screen: Screen; updates: Updates } {
  const { detour = before.detour, run = before.run, edits = [] } = change;
  const updates = new Map(change.documents);
  let screen: Screen = { scene, detour, open: openAfter(before, change, scene) };
  for (const kind of edits) screen = edited(screen, kind, updates);
  screen = withFinding(withLog(withAnswers(screen, before.scene, change)), run);
  return { screen, updates };
}
