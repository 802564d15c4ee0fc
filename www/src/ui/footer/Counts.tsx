// Where the search stands, in numbers.
import { MOST_COUNTED, wholeNodes } from "../../state/counting";
import { playing } from "../../state/game";
import { awaitsTour, pace, tour } from "../../state/pace";
import { lastStep, result, rivalStep, step, stepIndex } from "../../state/steps";
import { t } from "../../words";
import { count } from "../../words/both";

/** The place in the tour or among the cuts, at a step that has one. */
function place(): string {
  if (playing.value || awaitsTour.value) return "";
  if (pace.value === "tour") {
    const stop = tour.value.indexOf(stepIndex.value);
    return stop < 0 ? "" : t.stopOf(stop + 1, tour.value.length);
  }
  return pace.value === "cuts" && step.value.cut?.skipped ? t.cutOf(step.value.cuts, result.value.cuts) : "";
}

export function Counts() {
  const steps = rivalStep.value ? [step.value, rivalStep.value] : [step.value];
  const each = (key: "nodes" | "pruned") => steps.map((step) => count(step[key])).join(" | ");
  const whole = wholeNodes.value;
  const last = lastStep.value;
  return (
    <>
      <p class="place figures">{place()}</p>
      <p class="counts figures" title={t.countsHelp}>
        <span style={{ minWidth: `${t.stepOf(last, last).length - 2}ch` }}>{t.stepOf(stepIndex.value, last)}</span>
        <span>{t.searched(each("nodes"))}</span>
        <span>{t.pruned(each("pruned"))}</span>
        <span>
          {t.minimaxNeeds(whole === undefined ? "…" : whole === null ? `>${count(MOST_COUNTED)}` : count(whole))}
        </span>
      </p>
    </>
  );
}
