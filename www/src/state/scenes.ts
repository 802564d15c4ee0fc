// Changes of source and settings, with undo.
import { signal } from "@preact/signals";
import type { Options, Panel, Scene } from "../engine";
import { carriedOver, kindOf, opening, profileOf } from "../engine";
import { t } from "../words";
import { wordNote } from "../words/problems";
import { attempt, notice } from "./notice";
import { sceneWith } from "./sceneText";
import { annotate, movesOf, scene, show, wanted, world } from "./world";

const UNDO_STEPS = 100;
/** Keystrokes and brush strokes closer than this undo together. */
const BURST_MILLISECONDS = 800;

/** Drops all that described the previous search. */
export function afresh(next: Scene): Scene {
  const { view, practice } = sceneWith({});
  return {
    ...next,
    view: { ...view, hideUnvisited: next.view.hideUnvisited },
    practice: { ...next.practice, sheet: practice.sheet, checked: false, hints: 0 },
    lab: { ...next.lab, challenge: null },
  };
}

/** These change how the recorded moves are read, so the game starts again. */
const RESTARTING: (keyof Options)[] = ["ghosts", "ghost", "seed", "stop", "root", "maxRounds"];

export function configured(options: Partial<Options>): Scene {
  const base = wanted.value;
  const ply = RESTARTING.some((key) => key in options) ? 0 : base.ply;
  return afresh({
    ...base,
    options: { ...base.options, ...options },
    ply,
    moves: movesOf(base).slice(0, ply).join(" "),
  });
}

export function configure(options: Partial<Options>): void {
  notice.value = null;
  attempt(() => showUndoably(configured(options), true));
}

export const switchPanel = (name: Panel): void => annotate(({ panel }) => ({ panel: panel === name ? null : name }));

export const changeLab = (change: Partial<Scene["lab"]>): void =>
  annotate(({ lab }) => ({ lab: { ...lab, ...change } }));

export function changeRival(change: Partial<Scene["rival"]>): void {
  const base = wanted.value;
  attempt(() => show({ ...base, rival: { ...base.rival, ...change } }));
}

/** The scene with another source, keeping the settings that still apply. */
export function withSource(source: string): Scene {
  const base = wanted.value;
  const options = carriedOver(base.options, base.source, source) as Options;
  const keepsRival = base.rival.mistakes.length === 0 || profileOf(kindOf(source))?.settings.includes("mistakes");
  const rival = keepsRival ? base.rival : sceneWith({}).rival;
  const drafts = { ...base.drafts, tree: null, maze: null };
  return afresh({ ...base, source, options, rival, drafts, moves: "", ply: 0 });
}

export function openSource(source: string, adjust: (scene: Scene) => Scene = (same) => same): void {
  const next = adjust({ ...withSource(source), lesson: null });
  const { options, lowered } = opening(source, next.options);
  showUndoably({ ...next, options: options as Options });
  const notes = world.value.scene.source === source ? world.value.source.notes : [];
  const lines = () => [...notes.map(wordNote), ...(lowered ? [t.depthLowered] : [])];
  notice.value = lines().length > 0 ? { text: () => lines().join("\n") } : null;
}

export const undoStack = signal<{ past: Scene[]; future: Scene[] }>({ past: [], future: [] });
let lastBurst = Number.NEGATIVE_INFINITY;

export function showUndoably(next: Scene, inBurst = false): void {
  const [before, now] = [scene.value, performance.now()];
  show(next);
  if (!inBurst || now - lastBurst > BURST_MILLISECONDS) {
    undoStack.value = { past: [...undoStack.value.past.slice(1 - UNDO_STEPS), before], future: [] };
  }
  lastBurst = inBurst ? now : Number.NEGATIVE_INFINITY;
}

export function travel(from: "past" | "future"): void {
  const [target, left] = [undoStack.value[from].at(-1), wanted.value];
  if (!target) return;
  attempt(() => show(target));
  const to = from === "past" ? "future" : "past";
  undoStack.value = {
    ...undoStack.value,
    [from]: undoStack.value[from].slice(0, -1),
    [to]: [...undoStack.value[to], left],
  };
  lastBurst = Number.NEGATIVE_INFINITY;
}
