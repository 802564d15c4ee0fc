// The kinds of work, and which part of a scene each one is.

import { kindOf, type Mode, orRefusal, type Panel, type Scene } from "../../engine";
import { formulaIn } from "../scene/members";
import { exerciseOf } from "../scene/scenes";
import { sceneWith } from "../scene/sceneText";

export type DocumentKind =
  | "tree"
  | "maze"
  | "formula"
  | "game"
  | "tournament"
  | "exercise"
  | "log"
  | "code"
  | "lesson"
  | "answers"
  | "homework"
  | "scene";

interface KindOfDocument {
  /** What its owner made. When this changes by anything but an edit, the document has left the screen. */
  text(scene: Scene): string;
  /** Whether the scene has no place for it. It then stays open, and comes back when there is one. */
  isOffScreen?(scene: Scene): boolean;
  /** Where it is worked on. */
  home?: { mode: Mode; panel: Panel | null };
}

const formulaOf = ({ drafts, options }: Scene): string | null => drafts.formula ?? formulaIn(options.eval);
const positionOf = ({ source, moves }: Scene): string => `${source}\n${moves}`;

export const KINDS: Record<DocumentKind, KindOfDocument> = {
  tree: { text: ({ drafts, source }) => drafts.tree ?? source, home: { mode: "explore", panel: null } },
  maze: { text: ({ drafts, source }) => drafts.maze?.join("\n") ?? source, home: { mode: "explore", panel: "editor" } },
  formula: {
    text: (scene) => formulaOf(scene) ?? "",
    isOffScreen: (scene) => formulaOf(scene) === null && orRefusal(() => kindOf(scene.source))[0] !== "maze",
    home: { mode: "explore", panel: "formula" },
  },
  game: { text: positionOf },
  /** Its entrants and seeds may change under it, and its table then says so. */
  tournament: { text: ({ source }) => source, home: { mode: "play", panel: "tournament" } },
  exercise: {
    text: (scene) => JSON.stringify(scene.practice.sheet) + exerciseOf(scene),
    home: { mode: "practice", panel: null },
  },
  log: { text: ({ log }) => log, isOffScreen: ({ log }) => log === "", home: { mode: "autograder", panel: null } },
  /** No scene holds it, so that no link can. */
  code: { text: () => "", isOffScreen: () => true, home: { mode: "autograder", panel: "python" } },
  lesson: { text: ({ lesson }) => lesson?.text ?? "", isOffScreen: ({ lesson }) => lesson?.id !== "" },
  /** To a lesson. They are found again by that lesson, and are never open. */
  answers: { text: ({ lesson }) => JSON.stringify(lesson), isOffScreen: () => true },
  /** One student's answers to it, which are found again by their id. */
  homework: { text: ({ lesson }) => JSON.stringify(lesson), isOffScreen: () => true },
  /** A position or a whole screen, kept as it was. */
  scene: { text: positionOf },
};

export const DOCUMENT_KINDS = Object.keys(KINDS) as DocumentKind[];

export function isInFront(kind: DocumentKind, { mode, panel }: Scene): boolean {
  const { home } = KINDS[kind];
  if (home?.mode !== mode) return kind === "game" && mode !== "autograder";
  if (mode === "autograder") return (kind === "code") === (panel === "python");
  return home.panel === null || home.panel === panel;
}

/** A scene with nothing but a bookmark. It opens as that page. */
export const sceneOfLesson = (bookmark: Partial<Scene["lesson"]>): Scene =>
  sceneWith({ source: "[0]", mode: "lessons", lesson: bookmark });

/** The scene that a document opens as: at its home, with its settings, and without the other work that was on screen. */
export function sceneOfDocument(kind: DocumentKind, scene: Scene): Scene {
  if (kind === "scene") return scene;
  if (kind === "lesson") return sceneOfLesson({ text: scene.lesson?.text });
  const [blank, { home }] = [sceneWith({}), KINDS[kind]];
  if (kind === "code") return { ...blank, ...home };
  if (kind === "log") return { ...blank, ...home, log: scene.log };
  const drafts = kind in blank.drafts ? { [kind]: scene.drafts[kind as keyof Scene["drafts"]] } : {};
  return {
    ...scene,
    ...(home ?? { mode: "play", panel: null }),
    log: "",
    lesson: null,
    rival: blank.rival,
    lab: { ...scene.lab, challenge: kind === "game" ? scene.lab.challenge : null },
    practice: kind === "exercise" ? { ...scene.practice, task: "solve" } : blank.practice,
    drafts: { ...blank.drafts, ...drafts },
  };
}
