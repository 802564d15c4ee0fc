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
import { typingIn } from "./undo";
import { heldText, resumed } from "./work/holding";
import { exerciseOf, hasAnswers, questionOf, type WorkKind, withoutAnswers } from "./work/kinds";
import { movesOf, wanted, withReadingNotice, world } from "./world";

/** Drops all that described the previous search. Answers stay with their tree, and practice starts unsolved. */
export function afresh(next: Scene): Scene {
  const { view } = sceneWith({});
  const before = wanted.value;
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
  const base = wanted.value;
  const ply = RESTARTING.some((key) => key in options) ? 0 : base.ply;
  return afresh({
    ...base,
    options: { ...base.options, ...options },
    ply,
    moves: movesOf(base).slice(0, ply).join(" "),
  });
}

export function configure(options: Partial<Options>, { edits }: Change = {}): void {
  const gesture = typingIn(Object.keys(options).join());
  withReadingNotice(wanted.value.source, () => change(configured(options), { edits, gesture }));
}

export function changeLab(lab: Partial<Scene["lab"]>, how?: Change): void {
  attempt(() => change({ ...wanted.value, lab: { ...wanted.value.lab, ...lab } }, how));
}

export function changeRival(rival: Partial<Scene["rival"]>): void {
  attempt(() => change({ ...wanted.value, rival: { ...wanted.value.rival, ...rival } }));
}

/** The kind of work that a source is. */
export function workOf(source: string): WorkKind {
  const kind = kindOf(source);
  if (kind === "maze") return "maze";
  return kind === "test" || profileOf(kind)?.writtenOut ? "tree" : "scene";
}

/** The scene with another source, keeping the settings that still apply. */
export function withSource(source: string): Scene {
  const base = wanted.value;
  const kind = kindOf(source);
  const options = carriedOver(base.options, base.source, source) as Options;
  const keepsRival = base.rival.mistakes.length === 0 || profileOf(kind)?.settings.includes("mistakes");
  const { deepen, table } = profileOf(kind)?.settings.includes("table") ? base.rival : sceneWith({}).rival;
  const rival = keepsRival ? { ...base.rival, deepen, table } : sceneWith({}).rival;
  const drafts = { formula: kind === "maze" ? base.drafts.formula : null, tree: null, maze: null };
  return afresh({ ...base, source, options, rival, drafts, moves: "", ply: 0 });
}

/** A formula may be unfinished, and then waits in its box. */
export function withFormula(scene: Scene, formula: string): Scene {
  const next = { ...scene, options: { ...scene.options, eval: formula }, drafts: { ...scene.drafts, formula: null } };
  return isFormula(formula) ? next : { ...scene, drafts: { ...scene.drafts, formula } };
}

/** They do not wait for its search, which may still be running. */
function notesOfTheWanted(): SourceInfo["notes"] {
  const { source } = wanted.value;
  if (world.value.scene.source === source) return world.value.source.notes;
  return using(gameOf(wanted.value), (game) => sourceInfo(game).notes);
}

export function openSource(source: string, adjust: (scene: Scene) => Scene = (same) => same): void {
  // The formula that was in use comes back after a look at another game.
  const comesToAMaze = kindOf(source) === "maze" && kindOf(wanted.value.source) !== "maze";
  const formula = comesToAMaze ? heldText("formula") : undefined;
  const carried = { ...withSource(source), lesson: null };
  const next = adjust(formula ? withFormula(carried, formula) : carried);
  const { options, lowered, addsTable } = opening(source, next.options);
  open(afresh({ ...next, options: options as Options }));
  const notes = notesOfTheWanted();
  const lines = () => [
    ...notes.map(wordNote),
    ...(lowered ? [t.depthLowered] : []),
    ...(addsTable ? [t.tableAdded] : []),
  ];
  notice.value = lines().length > 0 ? { text: () => lines().join("\n") } : null;
}
