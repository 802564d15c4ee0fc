// Which of two searches a step of Compare is about.

import { computed } from "@preact/signals";
import { type Step, toldAt } from "../../engine";
import { pace } from "./pace";
import type { Which } from "./searches";
import { drawnScene } from "./shown";
import { bothSearches, lastStep, rivalSearch, rivalStep, step, stepIndex } from "./steps";

/** The searches that have something to tell at this step. */
export const told = computed((): { which: Which; step: Step }[] => {
  const isTold = toldAt(...bothSearches(), pace.value, stepIndex.value);
  const both = [
    { which: "main" as const, step: step.value },
    { which: "rival" as const, step: rivalStep.value as Step },
  ];
  return both.filter((_, index) => isTold[index]);
});

/** The one search that Compare's sentence is about, while it is not about both. */
export const narrated = computed((): Which | undefined => {
  const isUnderWay = drawnScene.value.mode === "compare" && rivalSearch.value && stepIndex.value < lastStep.value;
  return isUnderWay && told.value.length === 1 ? told.value[0]?.which : undefined;
});
