// Where the search stands, in numbers.

import { playing } from "../../state/play/game";
import { countsTheTree, MOST_COUNTED, wholeNodes } from "../../state/search/counting";
import { awaitsTour, hits, pace, tour } from "../../state/search/pace";
import { lastStep, result, rivalStep, step, stepIndex } from "../../state/search/steps";
import { t } from "../../words";
import { count } from "../../words/both";

/** The place in the tour or among the cuts, at a step that has one. */
function place(): string {
  if (playing.value || awaitsTour.value) return "";
  if (pace.value === "tour") {
    const stop = tour.value.indexOf(stepIndex.value);
    return stop < 0 ? "" : t.frame.stopOf(stop + 1, tour.value.length);
  }
  const hit = pace.value === "hits" ? hits.value.indexOf(stepIndex.value) : -1;
  if (hit >= 0) return t.deepening.hitOf(hit + 1, hits.value.length);
  return pace.value === "cuts" && step.value.cut?.skipped ? t.frame.cutOf(step.value.cuts, result.value.cuts) : "";
}

/** How much can be stepped through, of a search that is too large to log whole. */
function logged(): string | undefined {
  const { loggedPlies, loggedPlayouts } = result.value;
  return loggedPlies
    ? t.deepening.loggedPlies(loggedPlies)
    : loggedPlayouts
      ? t.mcts.loggedPlayouts(loggedPlayouts)
      : undefined;
}

export function Counts() {
  const steps = rivalStep.value ? [step.value, rivalStep.value] : [step.value];
  const each = (key: "nodes" | "pruned") => steps.map((step) => count(step[key])).join(" | ");
  const whole = wholeNodes.value;
  const last = lastStep.value;
  const limit = logged();
  return (
    <>
      <p class="place figures">{place()}</p>
      <p class="counts figures" title={t.frame.countsHelp}>
        <span style={{ minWidth: `${t.frame.stepOf(last, last).length - 2}ch` }}>
          {t.frame.stepOf(stepIndex.value, last)}
        </span>
        {limit && <span>{limit}</span>}
        {countsTheTree.value && <span>{t.frame.searched(each("nodes"))}</span>}
        {countsTheTree.value && <span>{t.frame.pruned(each("pruned"))}</span>}
        {countsTheTree.value && (
          <span>
            {t.frame.minimaxNeeds(
              whole === undefined ? "…" : whole === null ? `>${count(MOST_COUNTED)}` : count(whole),
            )}
          </span>
        )}
      </p>
    </>
  );
}
