// The kinds of work, and which part of a scene each one is.
import type { Mode, Panel, Scene, Sheet } from "../../engine";
import { sceneWith } from "../sceneText";
import { played } from "../session";

export type WorkKind = "tree" | "maze" | "formula" | "tournament" | "exercise" | "log" | "code" | "scene";

interface KindOfWork {
  /** The part of a scene that its owner made. Two scenes show the same piece when this is the same. */
  made(scene: Scene): string;
  /** Where it is worked on. */
  home?: { mode: Mode; panel: Panel | null };
}

/** A text that no other text and facts give. The source may be megabytes long, so it is not escaped. */
const keyOf = (source: string, facts: unknown[]): string => JSON.stringify([source.length, facts]) + source;

/** What a sheet of answers fits: the tree, whichever way it is searched and whatever its unknowns are held at. */
export function questionOf(scene: Scene): string {
  const { depth, plies, symmetry, eval: formula, root, moveOrder, stop, ghosts } = scene.options;
  return keyOf(scene.source.trim(), [played(scene), depth, plies, symmetry, formula, root, moveOrder, stop, ghosts]);
}

/** The same tree under another rule has other answers, so it is another exercise. */
export function exerciseOf(scene: Scene): string {
  const { agent, cutoff, order } = scene.options;
  return questionOf(scene) + JSON.stringify([agent ?? "alphabeta", cutoff, order]);
}

export const KINDS: Record<WorkKind, KindOfWork> = {
  tree: {
    made: ({ drafts, source }) => drafts.tree ?? source,
    home: { mode: "explore", panel: null },
  },
  maze: {
    made: ({ drafts, source }) => drafts.maze?.join("\n") ?? source,
    home: { mode: "lab", panel: "editor" },
  },
  formula: {
    made: ({ drafts, options }) => drafts.formula ?? options.eval ?? "",
    home: { mode: "lab", panel: "formula" },
  },
  tournament: {
    made: ({ source, lab, options }) =>
      keyOf(source, [lab.entrants, lab.games, options.seed, options.ghosts, options.ghost]),
    home: { mode: "lab", panel: "tournament" },
  },
  exercise: {
    made: (scene) => exerciseOf(scene) + JSON.stringify(scene.practice.sheet),
    home: { mode: "practice", panel: null },
  },
  log: {
    made: ({ log }) => log,
    home: { mode: "autograder", panel: null },
  },
  /** No scene holds it, so that no link can. Its piece does. */
  code: {
    made: () => "",
    home: { mode: "autograder", panel: "python" },
  },
  /** A position or a whole screen, kept as it was. */
  scene: { made: ({ source, moves }) => source + moves },
};

export const WORK_KINDS = Object.keys(KINDS) as WorkKind[];

export function isInFront(kind: WorkKind, { mode, panel }: Scene): boolean {
  const { home } = KINDS[kind];
  if (home?.mode !== mode) return false;
  if (mode === "autograder") return (kind === "code") === (panel === "python");
  return mode !== "lab" || home.panel === (panel ?? "formula");
}

export function answersIn({ entries, cuts, choice, ranges }: Sheet): number {
  const written = entries.flatMap(({ value, alpha, beta }) => [value, alpha, beta]).filter((text) => text !== "");
  return written.length + cuts.length + Number(choice !== null) + ranges.length;
}

export const hasAnswers = ({ practice }: Scene): boolean => answersIn(practice.sheet) > 0;

export function withoutAnswers(scene: Scene): Scene {
  const { sheet, checked, hints } = sceneWith({}).practice;
  return { ...scene, practice: { ...scene.practice, sheet, checked, hints } };
}

/** The scene that a piece opens as: at its home, with its settings, and without the other work that was on screen. */
export function sceneForPiece(kind: WorkKind, scene: Scene): Scene {
  const { home } = KINDS[kind];
  if (!home) return scene;
  const blank = sceneWith({});
  if (kind === "code") return { ...blank, ...home };
  if (kind === "log") return { ...blank, ...home, log: scene.log };
  const drafts = kind in blank.drafts ? { [kind]: scene.drafts[kind as keyof Scene["drafts"]] } : {};
  return {
    ...scene,
    ...home,
    log: "",
    lesson: null,
    rival: blank.rival,
    lab: { ...scene.lab, challenge: null },
    practice: kind === "exercise" ? { ...scene.practice, task: "solve" } : blank.practice,
    drafts: { ...blank.drafts, ...drafts },
  };
}
