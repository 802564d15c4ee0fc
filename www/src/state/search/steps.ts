// Walking through the search on screen.

import { computed, signal } from "@preact/signals";
import { cloneHandle, nearestCutIn, orRefusal, type Scene, type Search, type View } from "../../engine";
import type { Change } from "../core/change";
import { type Action, action } from "../core/dispatch";
import { notice } from "../core/notice";
import { isSearching, session } from "../core/session";
import { drawnScene, isOnePass } from "./shown";

export const mainSearch = computed(() => session.value.main);
export const rivalSearch = computed(() => session.value.rival);

/** As arguments for Rust, which uses up an optional one. */
export const bothSearches = (): [Search, Search | undefined] => [
  mainSearch.value,
  rivalSearch.value && cloneHandle(rivalSearch.value),
];

export const result = computed(() => mainSearch.value.result());
export const rivalResult = computed(() => rivalSearch.value?.result());

/** Two searches share one step count; the shorter waits at its end. */
export const lastStep = computed(() => Math.max(result.value.lastStep, rivalResult.value?.lastStep ?? 0));
export const stepIndex = computed(() =>
  Math.min(drawnScene.value.view.step ?? Number.POSITIVE_INFINITY, lastStep.value),
);

/** Beside a student's code that searches a node twice, the right search waits, so that both are at one node. */
export const mainIndex = computed(() => {
  const [index, replay] = [stepIndex.value, session.value.finding?.example.replay];
  if (!replay || (index === lastStep.value && !replay.isCutShort)) return index;
  return index - ((replay.steps[index] ?? replay.steps.at(-1))?.repeats ?? 0);
});

export const step = computed(() => mainSearch.value.seek(Math.min(mainIndex.value, result.value.lastStep)));
export const rivalStep = computed(() =>
  rivalSearch.value?.seek(Math.min(stepIndex.value, rivalResult.value?.lastStep ?? 0)),
);

/** In practice the search is the answer, so nothing steps through it. */
export const practising = computed(() => drawnScene.value.mode === "practice");
export const solving = computed(
  () => practising.value && isOnePass.value && drawnScene.value.practice.task === "solve",
);

/** A path from a damaged scene may name no node. */
export const selected = computed(() => {
  const { selected: path } = drawnScene.value.view;
  return path && orRefusal(() => mainSearch.value.node(path, mainIndex.value))[0];
});

const walked = signal<Search | null>(null);

export function noteWalk(): void {
  walked.value = isSearching.value ? null : mainSearch.value;
}

/** Whether anyone has moved through the search on screen since it opened. */
export const hasBeenWalked = computed(() => walked.value === mainSearch.value);

/** Looks at another part of the search on screen. */
export const setView = action({ undo: "none", whilePending: false }, ({ scene }, view: Partial<View>) => ({
  scene: { ...scene, view: { ...scene.view, ...view } },
}));

export function atStep(scene: Scene, index: number): Change {
  const step = index >= lastStep.value ? null : Math.max(0, index);
  const { error, offer, offersUndo } = notice.value ?? {};
  return {
    scene: { ...scene, view: { ...scene.view, step, selected: null, peek: null, opened: [], closed: [] } },
    // A mere remark would cover the tree, and a clicker cannot close it.
    notice: error || offer || offersUndo ? undefined : null,
    after: noteWalk,
  };
}

/** An action that goes to the step that `target` gives, if it gives one. */
export const seekAction = <Args extends unknown[]>(target: (...args: Args) => number | undefined): Action<Args> =>
  action({ undo: "none", whilePending: false }, ({ scene }, ...args: Args) => {
    const index = target(...args);
    return index !== undefined && atStep(scene, index);
  });

export const seek = seekAction((index: number) => index);

/** Finishes the node that was just entered, or else the child that comes next. */
export const stepOver = seekAction(() => {
  const here = stepIndex.value;
  const search = (session.value.finding && rivalSearch.value) || mainSearch.value;
  const at = (index: number) => search.seek(Math.min(index, search.result().lastStep));
  const entering = at(here).kind === "enter" && here > 0 ? at(here) : at(here + 1);
  const arrives = entering.kind === "enter" || entering.kind === "leaf" || entering.kind === "recall";
  return (arrives && entering.stack.at(-1)?.steps?.[1]) || here + 1;
});

/** The step of the nearest pruning in either search, if there is one that way. */
export const nearestCut = (way: 1 | -1): number | undefined =>
  nearestCutIn(...bothSearches(), stepIndex.value, way > 0);

export const seekCut = seekAction(nearestCut);
