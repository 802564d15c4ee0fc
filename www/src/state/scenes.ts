// Changes of source and settings.
import type { Options, Scene } from "../engine";
import {
  carriedOver,
  gameOf,
  isFormula,
  kindOf,
  opening,
  profileOf,
  type SourceInfo,
  sourceInfo,
  using,
} from "../engine";
import { t } from "../words";
import { wordNote } from "../words/problems";
import { attempt, notice } from "./notice";
import { sceneWith } from "./sceneText";
import { type Change, change, open } from "./screen";
import { movesOf, requested, session, withReadingNotice } from "./session";
import { typingIn } from "./undo";
import { heldText, resumed } from "./work/holding";
import { exerciseOf, hasAnswers, questionOf, type WorkKind, withoutAnswers } from "./work/kinds";

/** Drops all that described the previous search. Answers stay with their tree, and practice starts unsolved. */
export function resetView(next: Scene): Scene {
  const { view } = sceneWith({});
  const before = requested.value;
  const isSameTree = questionOf(next) === questionOf(before);
  const fresh = withoutAnswers({
    ...next,
    practice: { ...next.practice, about: isSameTree ? next.practice.about : null },
    view: { ...view, step: next.mode === "practice" ? 0 : null, hideUnvisited: next.view.hideUnvisited },
    lab: { ...next.lab, challenge: null },
  });
  const own = exerciseOf(next) === exerciseOf(before) ? fresh : resumed(fresh);
  // Under a rule that has no answers of its own yet, the present ones are the start.
  const carriesOver = !hasAnswers(own) && isSameTree;
  return carriesOver ? { ...fresh, practice: { ...fresh.practice, sheet: before.practice.sheet } } : own;
}

/** These change how the recorded moves are read, so the game starts again. */
const RESTARTING: (keyof Options)[] = ["ghosts", "ghost", "seed", "stop", "root", "maxRounds"];

export function configured(options: Partial<Options>): Scene {
  const base = requested.value;
  const ply = RESTARTING.some((key) => key in options) ? 0 : base.ply;
  return resetView({
    ...base,
    options: { ...base.options, ...options },
    ply,
    moves: movesOf(base).slice(0, ply).join(" "),
  });
}

export function configure(options: Partial<Options>, { edits }: Change = {}): void {
  const gesture = typingIn(Object.keys(options).join());
  withReadingNotice(requested.value.source, () => change(configured(options), { edits, gesture }));
}

export function changeLab(lab: Partial<Scene["lab"]>, how?: Change): void {
  attempt(() => change({ ...requested.value, lab: { ...requested.value.lab, ...lab } }, how));
}

export function changeRival(rival: Partial<Scene["rival"]>): void {
  attempt(() => change({ ...requested.value, rival: { ...requested.value.rival, ...rival } }));
}

/** The kind of work that a source is. */
export function workOf(source: string): WorkKind {
  const kind = kindOf(source);
  if (kind === "maze") return "maze";
  return kind === "test" || profileOf(kind)?.writtenOut ? "tree" : "scene";
}

/** The scene with another source, keeping the settings that still apply. */
export function withSource(source: string): Scene {
  const base = requested.value;
  const kind = kindOf(source);
  const options = carriedOver(base.options, base.source, source) as Options;
  const keepsRival = base.rival.mistakes.length === 0 || profileOf(kind)?.settings.includes("mistakes");
  const { deepen, table } = profileOf(kind)?.settings.includes("table") ? base.rival : sceneWith({}).rival;
  const rival = keepsRival ? { ...base.rival, deepen, table } : sceneWith({}).rival;
  const drafts = { formula: kind === "maze" ? base.drafts.formula : null, tree: null, maze: null };
  return resetView({ ...base, source, options, rival, drafts, moves: "", ply: 0 });
}

/** A formula may be unfinished, and then waits in its box. */
export function withFormula(scene: Scene, formula: string): Scene {
  const next = { ...scene, options: { ...scene.options, eval: formula }, drafts: { ...scene.drafts, formula: null } };
  return isFormula(formula) ? next : { ...scene, drafts: { ...scene.drafts, formula } };
}

/** They do not wait for its search, which may still be running. */
function notesOfTheRequested(): SourceInfo["notes"] {
  const { source } = requested.value;
  if (session.value.scene.source === source) return session.value.source.notes;
  return using(gameOf(requested.value), (game) => sourceInfo(game).notes);
}

export function openSource(source: string, adjust: (scene: Scene) => Scene = (same) => same): void {
  // The formula that was in use comes back after a look at another game.
  const comesToAMaze = kindOf(source) === "maze" && kindOf(requested.value.source) !== "maze";
  const formula = comesToAMaze ? heldText("formula") : undefined;
  const carried = { ...withSource(source), lesson: null };
  const next = adjust(formula ? withFormula(carried, formula) : carried);
  const { options, lowered, addsTable } = opening(source, next.options);
  open(resetView({ ...next, options: options as Options }));
  const notes = notesOfTheRequested();
  const lines = () => [
    ...notes.map(wordNote),
    ...(lowered ? [t.depthLowered] : []),
    ...(addsTable ? [t.tableAdded] : []),
  ];
  notice.value = lines().length > 0 ? { text: () => lines().join("\n") } : null;
}
