// A tree's unknowns: the one that is solved for, what comes of it, and the values that they are held at.

import { computed, type ReadonlySignal } from "@preact/signals";
import { checkValue, type Game, numberLine, orRefusal, type Scene, solve, survey, whenPruned } from "../../engine";
import { runInWorker, type TaskControl } from "../../engine/background";
import { t } from "../../words";
import { action } from "../core/dispatch";
import { same } from "../core/same";
import { QUICK_MILLISECONDS, session } from "../core/session";
import { type Derived, derived, type Outcome } from "../core/tasks";
import { withOptions } from "../scene/scenes";
import { currentGame, drawnScene, isOnePass, prunes } from "./shown";
import { practising } from "./steps";

/** Each with its value, from left to right. */
export const unknowns = computed(() => session.value.source.unknowns);
export const unknownNames = computed(() => unknowns.value.map(([name]) => name));

export const valueOfUnknown = (unknown: string): string => new Map(unknowns.value).get(unknown) ?? "";

const chosen = computed(() => unknownNames.value.find((name) => name === drawnScene.value.unknown));

/** In practice, all that is said of the unknowns would give the answer away. They are solved for one pass only. */
export const showsUnknowns = computed(() => unknowns.value.length > 0 && !practising.value && isOnePass.value);

/** Answers a question on the page's thread if that is quick, and otherwise in a worker, beside the tree. */
function solver<Question, T>(
  question: ReadonlySignal<Question | undefined>,
  onPage: (game: Game, question: Question) => T | undefined,
  inWorker: (scene: Scene, question: Question, control: TaskControl) => Promise<T | undefined>,
): Derived<T | undefined> {
  const quick = computed((): Outcome<T> & { question?: Question } => {
    const asked = question.value;
    if (asked === undefined) return {};
    const [value, error] = orRefusal(() => onPage(currentGame.value, asked));
    return error ? { error } : value ? { value } : { question: asked };
  });
  const unanswered = () => (quick.value.question === undefined ? undefined : quick.value);
  const slow = derived(unanswered, ({ question }, control) =>
    inWorker(drawnScene.peek(), question as Question, control),
  );
  return { ...slow, outcome: computed(() => (unanswered() ? slow.outcome.value : quick.value)) };
}

const surveyor = solver(
  computed(() => unknowns.value.length > 1 || undefined),
  (game) => survey(game, QUICK_MILLISECONDS),
  (scene, _, control) => runInWorker("survey", [scene], control),
);

/** Every leaf, in a tree whose leaves are all unknown. Otherwise none. */
export const surveyed = computed(() => surveyor.outcome.value.value ?? []);
const lacksSurvey = computed(() => surveyor.outcome.value.progress !== undefined || surveyor.outcome.value.isCancelled);

/** Undefined while all of them are surveyed at once. */
export const solvedFor = computed(
  () => chosen.value ?? (lacksSurvey.value || surveyed.value.length > 0 ? undefined : unknownNames.value[0]),
);

const oneUnknown = solver(
  solvedFor,
  (game, unknown) => solve(game, unknown, QUICK_MILLISECONDS),
  (scene, unknown, control) => runInWorker("solve", [scene, unknown], control),
);

/** The solver whose answer the screen is waiting for, or shows. */
export const activeSolver = computed(() => (solvedFor.value === undefined ? surveyor : oneUnknown));
export const isBeingSolved = computed(() => activeSolver.value.outcome.value.progress !== undefined);
export const solution = computed(() => oneUnknown.outcome.value.value);
export const solvedLine = computed(
  () => solution.value && orRefusal(() => numberLine(currentGame.value, solution.value as Uint8Array))[0],
);

export const prunableLeaves = computed(() =>
  showsUnknowns.value && solvedFor.value === undefined
    ? surveyed.value.filter(({ witness }) => witness).map(({ path }) => path)
    : [],
);

const selectedPath = computed(() => drawnScene.value.view.selected);

/** The values of the unknown for which the selected node is pruned. */
const selectedPruning = computed(() => {
  const [solved, path] = [solution.value, selectedPath.value];
  if (!prunes.value || !solved || !path?.length) return null;
  return orRefusal(() => whenPruned(solved, path))[0];
});

export const solveFor = action({ undo: "none", whilePending: false }, ({ scene }, unknown: string | null) => ({
  scene: { ...scene, unknown },
}));

/** The finished search with these values. The other unknowns keep those on screen, which may have been guesses. */
export function withValues(scene: Scene, values: Record<string, string>): Scene {
  const next = withOptions(scene, { let: { ...Object.fromEntries(unknowns.value), ...values } });
  return { ...next, view: { ...next.view, selected: scene.view.selected, unfoldAll: scene.view.unfoldAll } };
}

export const setValues = action(
  { undo: "step", whilePending: false },
  (
    { scene },
    values: Record<string, string>,
    { selected, gesture }: { selected?: number[]; gesture?: object } = {},
  ) => {
    const next = withValues(scene, values);
    return { scene: selected ? { ...next, view: { ...next.view, selected } } : next, gesture };
  },
);

/** A value that the tree cannot take is refused here, where a scene would pass over it. */
export const typeValue = action({ undo: "step", whilePending: false }, ({ scene }, unknown: string, text: string) => {
  checkValue(currentGame.value, unknown, text);
  return { scene: withValues(scene, { [unknown]: text }) };
});

/** More than this are not listed. */
const LISTED_OTHERS = 3;

/** The other unknowns with their values, as words. */
export function wordOtherValues(unknown: string): string {
  const others = unknowns.value.filter(([name]) => name !== unknown).map(([name, value]) => `${name} = ${value}`);
  return others.length > LISTED_OTHERS ? t.exams.othersAsShown : t.search.list(others);
}

/** What is true of the selected node for other values than those on screen. */
export function explainSelected(): string | false {
  if (!showsUnknowns.value) return false;
  const [unknown, pruning] = [solvedFor.value, selectedPruning.value];
  if (unknown !== undefined) {
    const now = t.exams.atValue(unknown, valueOfUnknown(unknown));
    return (
      pruning !== null &&
      t.exams.happensWhen("pruned", pruning, unknown, wordOtherValues(unknown)) + t.search.space + now
    );
  }
  const leaf = surveyed.value.find(({ path }) => same(path, selectedPath.value));
  return leaf !== undefined && (leaf.witness ? t.exams.leafCanBePruned : t.exams.leafNeverPruned);
}
