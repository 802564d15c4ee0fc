// A tree's unknowns: the one that is solved for, what comes of it, and the values that they are held at.
import { computed } from "@preact/signals";
import { checkValue, numberLine, orRefusal, type Scene, solve, survey, whenPruned } from "../engine";
import { t } from "../words";
import { attempt } from "./notice";
import { same } from "./same";
import { configured } from "./scenes";
import { change } from "./screen";
import { annotate, currentGame, isOnePass, prunes, scene, session } from "./session";
import { solver } from "./solver";
import { practising } from "./steps";

/** Each with its value, from left to right. */
export const unknowns = computed(() => session.value.source.unknowns);
export const unknownNames = computed(() => unknowns.value.map(([name]) => name));

export const heldValue = (unknown: string): string => new Map(unknowns.value).get(unknown) ?? "";

const chosen = computed(() => unknownNames.value.find((name) => name === scene.value.unknown));

/** In practice, all that is said of the unknowns would give the answer away. They are solved for one pass only. */
export const showsUnknowns = computed(() => unknowns.value.length > 0 && !practising.value && isOnePass.value);

const surveyor = solver(
  computed(() => unknowns.value.length > 1 || undefined),
  (game, _, milliseconds) => survey(game, milliseconds),
  (worker, scene, _, tell) => worker.run("survey", [scene], tell),
);

/** Every leaf, in a tree whose leaves are all unknown. Otherwise none. */
export const surveyed = computed(() => surveyor.state.value.value ?? []);
const lacksSurvey = computed(() => surveyor.state.value.nodes !== undefined || surveyor.state.value.isCancelled);

/** Undefined while all of them are surveyed at once. */
export const solvedFor = computed(
  () => chosen.value ?? (lacksSurvey.value || surveyed.value.length > 0 ? undefined : unknownNames.value[0]),
);

const oneUnknown = solver(solvedFor, solve, (worker, scene, unknown, tell) =>
  worker.run("solve", [scene, unknown], tell),
);

/** The solver whose answer the screen is waiting for, or shows. */
export const activeSolver = computed(() => (solvedFor.value === undefined ? surveyor : oneUnknown));
export const isBeingSolved = computed(() => activeSolver.value.state.value.nodes !== undefined);
export const solution = computed(() => oneUnknown.state.value.value);
export const solvedLine = computed(
  () => solution.value && orRefusal(() => numberLine(currentGame.value, solution.value as Uint8Array))[0],
);

export function driveSolving(): void {
  surveyor.drive();
  oneUnknown.drive();
}

export const prunableLeaves = computed(() =>
  showsUnknowns.value && solvedFor.value === undefined
    ? surveyed.value.filter(({ witness }) => witness).map(({ path }) => path)
    : [],
);

const selectedPath = computed(() => scene.value.view.selected);

/** The values of the unknown for which the selected node is pruned. */
const selectedPruning = computed(() => {
  const [solved, path] = [solution.value, selectedPath.value];
  if (!prunes.value || !solved || !path?.length) return null;
  return orRefusal(() => whenPruned(solved, path))[0];
});

export const solveFor = (unknown: string | null): void => annotate(() => ({ unknown }));

/** The finished search with these values. The other unknowns keep those on screen, which may have been guesses. */
export function holding(values: Record<string, string>, selected: number[] | null): Scene {
  const next = configured({ let: { ...Object.fromEntries(unknowns.value), ...values } });
  return { ...next, view: { ...next.view, selected, unfoldAll: scene.value.view.unfoldAll } };
}

export function hold(values: Record<string, string>, { selected = selectedPath.value, gesture = {} } = {}): void {
  attempt(() => change(holding(values, selected), { gesture }));
}

/** A value that the tree cannot take is refused here, where a scene would pass over it. */
export function holdTyped(unknown: string, text: string): void {
  attempt(() => {
    checkValue(currentGame.value, unknown, text);
    hold({ [unknown]: text });
  });
}

/** More than this are not listed. */
const LISTED_OTHERS = 3;

/** The other unknowns with their values, as words. */
export function othersHeld(unknown: string): string {
  const others = unknowns.value.filter(([name]) => name !== unknown).map(([name, value]) => `${name} = ${value}`);
  return others.length > LISTED_OTHERS ? t.othersAsShown : t.list(others);
}

/** What is true of the selected node for other values than those on screen. */
export function explainSelected(): string | false {
  if (!showsUnknowns.value) return false;
  const [unknown, pruning] = [solvedFor.value, selectedPruning.value];
  if (unknown !== undefined) {
    const now = t.atValue(unknown, heldValue(unknown));
    return pruning !== null && t.happensWhen("pruned", pruning, unknown, othersHeld(unknown)) + t.space + now;
  }
  const leaf = surveyed.value.find(({ path }) => same(path, selectedPath.value));
  return leaf !== undefined && (leaf.witness ? t.leafCanBePruned : t.leafNeverPruned);
}
