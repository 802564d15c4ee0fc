// Where the search, or the lesson, has got to: one bar to drag, and one count.

import { useMemo } from "preact/hooks";
import { isBlocked } from "../../state/core/dispatch";
import { mapsSeek } from "../../state/search/maps";
import { hits, pace, tour } from "../../state/search/pace";
import { lastStep, mainSearch, result, seek, step, stepIndex } from "../../state/search/steps";
import { t } from "../../words";

/** More marks than this would smear into one. */
const MOST_TICKS = 60;

/** For the keyboard and for screen readers, behind a map that does the slider's work. */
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

interface SegmentsProps {
  label: string;
  count: string;
  length: number;
  current: number;
  onSeek: (index: number) => void;
}

export function Segments({ label, count, length, current, onSeek }: SegmentsProps) {
  return (
    <>
      <div class="timeline segments" style={{ "--length": length }}>
        {Array.from({ length }, (_, index) => (
          <i key={index} class={index <= current ? "reached" : ""} />
        ))}
        <input
          type="range"
          aria-label={label}
          aria-valuetext={count}
          min={0}
          max={length - 1}
          value={current}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="place figures">{count}</p>
    </>
  );
}

function Steps() {
  const search = mainSearch.value;
  const cuts = result.value.cuts > MOST_TICKS ? 0 : result.value.cuts;
  const ticks = useMemo(() => Array.from({ length: cuts }, (_, cut) => search.cutStep(cut + 1) ?? 0), [search, cuts]);
  return (
    <div class="timeline">
      <i style={{ "--reached": stepIndex.value / (lastStep.value || 1) }} />
      {ticks.map((tick) => (
        <b key={tick} style={{ "--at": tick / lastStep.value }} />
      ))}
      <StepSlider />
    </div>
  );
}

/** The place among the stops of the pace, or else among all the steps. */
function place(): string {
  const stop = pace.value === "tour" ? tour.value.indexOf(stepIndex.value) : -1;
  if (stop >= 0) return t.frame.stopOf(stop + 1, tour.value.length);
  const hit = pace.value === "hits" ? hits.value.indexOf(stepIndex.value) : -1;
  if (hit >= 0) return t.deepening.hitOf(hit + 1, hits.value.length);
  if (pace.value === "cuts" && step.value.cut?.skipped) return t.frame.cutOf(step.value.cuts, result.value.cuts);
  return t.frame.stepOf(stepIndex.value, lastStep.value);
}

export function Timeline() {
  if (pace.value === "tour" && !mapsSeek.value) {
    const stops = tour.value;
    const current = stops.findLastIndex((stop) => stop <= stepIndex.value);
    return (
      <Segments
        label={t.frame.stepControls}
        count={place()}
        length={stops.length}
        current={current}
        onSeek={(index) => seek(stops[index] ?? 0)}
      />
    );
  }
  return (
    <>
      {mapsSeek.value ? <span class="grow" /> : <Steps />}
      <p class="place figures" style={{ minWidth: `${t.frame.stepOf(lastStep.value, lastStep.value).length - 2}ch` }}>
        {place()}
      </p>
    </>
  );
}
