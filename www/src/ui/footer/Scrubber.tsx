// The steps as a slider: a plain one with a tick for each cut, or unseen behind the map.

import { useMemo } from "preact/hooks";
import { isBlocked } from "../../state/core/dispatch";
import { lastStep, mainSearch, result, seek, stepIndex } from "../../state/search/steps";
import { t } from "../../words";

/** More cuts than this would smear into one mark. */
const MOST_TICKS = 60;

export function StepSlider({ unseen = false }: { unseen?: boolean }) {
  return (
    <input
      type="range"
      class={unseen ? "unseen" : ""}
      aria-label={t.frame.stepControls}
      aria-valuetext={t.frame.stepOf(stepIndex.value, lastStep.value)}
      disabled={isBlocked(seek)}
      min={0}
      max={lastStep.value}
      value={stepIndex.value}
      onInput={(event) => seek(event.currentTarget.valueAsNumber)}
    />
  );
}

export function Scrubber() {
  const search = mainSearch.value;
  const cuts = result.value.cuts > MOST_TICKS ? 0 : result.value.cuts;
  const ticks = useMemo(() => Array.from({ length: cuts }, (_, cut) => search.cutStep(cut + 1) ?? 0), [search, cuts]);
  return (
    <div class="scrubber grow">
      {ticks.map((tick) => (
        <i key={tick} style={{ "--at": tick / lastStep.value }} />
      ))}
      <StepSlider />
    </div>
  );
}
