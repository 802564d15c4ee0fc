// How far one click goes through the search: to the tour's next stop, the next cut or hit, or the next step.

import { computed } from "@preact/signals";
import { hitsOf, needsMap, type Pace, tourOf } from "../../engine";
import { action } from "../core/dispatch";
import { session } from "../core/session";
import { drawnScene, profile } from "./shown";
import { atStep, hasBeenWalked, lastStep, mainSearch, nearestCut, result, rivalResult, stepIndex } from "./steps";

/** Whether the tree is too large to be seen whole. */
export const isLarge = computed(() => needsMap(mainSearch.value));

/** The steps at which the main search's table settles a position. */
export const hits = computed(() => Array.from(hitsOf(mainSearch.value)));

export const paces = computed((): Pace[] => {
  const hasCuts = result.value.cuts + (rivalResult.value?.cuts ?? 0) > 0;
  const isOfUse = { tour: true, cuts: hasCuts, hits: hits.value.length > 0, steps: true };
  return (Object.keys(isOfUse) as Pace[]).filter((pace) => isOfUse[pace]);
});

export const pace = computed((): Pace => {
  // A small tree that someone typed is there to be worked through.
  const fitting = (profile.value.writtenOut && !isLarge.value) || session.value.finding ? "steps" : "tour";
  return (
    [drawnScene.value.pace, fitting].find((choice): choice is Pace => paces.value.includes(choice as Pace)) ?? "steps"
  );
});

/** A rival that takes longer adds its end. */
export const tour = computed(() => {
  const stops = Array.from(tourOf(mainSearch.value));
  return lastStep.value > result.value.lastStep ? [...stops, lastStep.value] : stops;
});

/** Where a click leads, unless the search ends that way. */
export function nextStop(way: 1 | -1): number | undefined {
  const here = stepIndex.value;
  const end = way > 0 ? lastStep.value : 0;
  if (here === end) return undefined;
  if (pace.value === "steps") return here + way;
  if (pace.value === "cuts") return nearestCut(way) ?? end;
  const stops = pace.value === "hits" ? hits.value : tour.value;
  return (way > 0 ? stops.find((stop) => stop > here) : stops.findLast((stop) => stop < here)) ?? end;
}

/** A decision opens at its result, and the first click is for explaining it, not for leaving it. */
export const awaitsTour = computed(() => stepIndex.value === lastStep.value && !hasBeenWalked.value);

/** Where a click leads, if anywhere. */
export const stopAfterClick = (way: 1 | -1): number | undefined => (way > 0 && awaitsTour.value ? 0 : nextStop(way));

/** From the finished search, choosing a pace starts over at it. */
export const choosePace = action({ undo: "none", whilePending: false }, ({ scene }, pace: Pace) =>
  stepIndex.value === lastStep.value ? atStep({ ...scene, pace }, 0) : { scene: { ...scene, pace } },
);
