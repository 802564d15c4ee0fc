// Walking through the search on screen.
import { batch, computed, signal } from "@preact/signals";
import { nearestCutIn, orRefusal, type Search } from "../engine";
import { isOnePass, look, scene, world } from "./world";

export const mainSearch = computed(() => world.value.main);
export const rivalSearch = computed(() => world.value.rival);
export const result = computed(() => mainSearch.value.result());
export const rivalResult = computed(() => rivalSearch.value?.result());

/** Two searches share one step count; the shorter waits at its end. */
export const lastStep = computed(() => Math.max(result.value.lastStep, rivalResult.value?.lastStep ?? 0));
export const stepIndex = computed(() => Math.min(scene.value.view.step ?? Number.POSITIVE_INFINITY, lastStep.value));

export const step = computed(() => mainSearch.value.seek(Math.min(stepIndex.value, result.value.lastStep)));
export const rivalStep = computed(() =>
  rivalSearch.value?.seek(Math.min(stepIndex.value, rivalResult.value?.lastStep ?? 0)),
);

/** In practice the search is the answer, so nothing steps through it. */
export const practising = computed(() => scene.value.mode === "practice");
export const solving = computed(() => practising.value && isOnePass.value && scene.value.practice.task === "solve");

/** A path from a damaged scene may name no node. */
export const selected = computed(() => {
  const { selected: path } = scene.value.view;
  return path && orRefusal(() => mainSearch.value.node(path, stepIndex.value))[0];
});

const walked = signal<Search | null>(null);

/** Whether anyone has moved through the search on screen since it opened. */
export const hasBeenWalked = computed(() => walked.value === mainSearch.value);

export function seek(index: number): void {
  const step = index >= lastStep.value ? null : Math.max(0, index);
  batch(() => {
    walked.value = mainSearch.value;
    look({ step, selected: null, peek: null, opened: [], closed: [] });
  });
}

/** Finishes the node that was just entered, or else the child that comes next. */
export function stepOver(): void {
  const here = stepIndex.value;
  const next = mainSearch.value.seek(Math.min(here + 1, result.value.lastStep));
  const entering = step.value.kind === "enter" && here > 0 ? step.value : next;
  const arrives = entering.kind === "enter" || entering.kind === "leaf" || entering.kind === "recall";
  seek((arrives && entering.stack.at(-1)?.steps?.[1]) || here + 1);
}

/** The step of the nearest pruning in either search, if there is one that way. */
export function nearestCut(way: 1 | -1): number | undefined {
  const searches = [mainSearch.value, rivalSearch.value ?? []].flat();
  const cuts = searches.flatMap((search) => nearestCutIn(search, stepIndex.value, way > 0) ?? []);
  return cuts.sort((a, b) => (a - b) * way)[0];
}

export function seekCut(way: 1 | -1): void {
  const cut = nearestCut(way);
  if (cut !== undefined) seek(cut);
}
