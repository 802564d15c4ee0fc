// How far one click goes through the search: to the tour's next stop, the next cut or hit, or the next step.

import { computed } from "@preact/signals";
import { hitsOf, needsMap, nextStopIn, type Pace, paceOf, pacesOf, tourOf } from "../../engine";
import { action } from "../core/dispatch";
import { session } from "../core/session";
import { drawnScene } from "./shown";
import { atStep, bothSearches, hasBeenWalked, lastStep, mainSearch, stepIndex } from "./steps";

/** Whether the tree is too large to be seen whole. */
export const isLarge = computed(() => needsMap(mainSearch.value));

/** The steps at which the main search's table settles a position. */
export const hits = computed(() => Array.from(hitsOf(mainSearch.value)));

export const paces = computed(() => pacesOf(...bothSearches()));

const chosenPace = computed(() => drawnScene.value.pace);

/** A run of a student's code is gone through step by step. */
export const pace = computed((): Pace => {
  const chosen = paces.value.find((pace) => pace === chosenPace.value);
  return paceOf(...bothSearches(), chosen ?? (session.value.finding && "steps"));
});

export const tour = computed(() => Array.from(tourOf(...bothSearches())));

/** Where a click leads, unless the search ends that way. */
export const nextStop = (way: 1 | -1): number | undefined =>
  nextStopIn(...bothSearches(), pace.value, stepIndex.value, way > 0);

/** A decision opens at its result, and the first click is for explaining it, not for leaving it. */
export const awaitsTour = computed(() => stepIndex.value === lastStep.value && !hasBeenWalked.value);

/** Where a click leads, if anywhere. */
export const stopAfterClick = (way: 1 | -1): number | undefined => (way > 0 && awaitsTour.value ? 0 : nextStop(way));

/** From the finished search, choosing a pace starts over at it. */
export const choosePace = action({ undo: "none", whilePending: false }, ({ scene }, pace: Pace) =>
  stepIndex.value === lastStep.value ? atStep({ ...scene, pace }, 0) : { scene: { ...scene, pace } },
);
