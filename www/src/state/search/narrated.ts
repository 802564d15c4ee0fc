// Which of two searches a step of Compare is about.

import { computed } from "@preact/signals";
import type { Step } from "../../engine";
import { pace } from "./pace";
import type { Which } from "./searches";
import { drawnScene } from "./shown";
import { lastStep, result, rivalResult, rivalSearch, rivalStep, step, stepIndex } from "./steps";

/**
 * The searches that have something to tell at this step. One that is finished has nothing, and a stop of the tour or at
 * a cutoff is made for one search, while the other just happens to be somewhere.
 */
export const told = computed((): { which: Which; step: Step }[] => {
  const both = [
    { which: "main" as const, step: step.value, last: result.value.lastStep },
    { which: "rival" as const, step: rivalStep.value as Step, last: rivalResult.value?.lastStep ?? -1 },
  ];
  const running = both.filter(({ last }) => stepIndex.value <= last);
  if (pace.value === "steps" || stepIndex.value === 0) return running;
  const pruning = running.filter(({ step }) => step.cut?.skipped);
  return pace.value === "cuts" && pruning.length > 0 ? pruning : running.slice(0, 1);
});

/** The one search that Compare's sentence is about, while it is not about both. */
export const narrated = computed((): Which | undefined => {
  const isUnderWay = drawnScene.value.mode === "compare" && rivalSearch.value && stepIndex.value < lastStep.value;
  return isUnderWay && told.value.length === 1 ? told.value[0]?.which : undefined;
});
