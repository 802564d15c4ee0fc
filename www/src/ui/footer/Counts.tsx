// Where the search stands, in numbers.

import { differsIn } from "../../state/search/comparison";
import { countsTheTree, MOST_COUNTED, wholeNodes } from "../../state/search/counting";
import { pace } from "../../state/search/pace";
import { lastStep, result, rivalStep, step, stepIndex } from "../../state/search/steps";
import { t } from "../../words";
import { count } from "../../words/both";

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
  const needed = whole === undefined ? "…" : whole === null ? `>${count(MOST_COUNTED)}` : count(whole);
  return (
    <p class="counts figures" title={t.frame.countsHelp}>
      {pace.value !== "steps" && <span>{t.frame.stepOf(stepIndex.value, lastStep.value)}</span>}
      {countsTheTree.value && <span>{t.frame.searched(each("nodes"))}</span>}
      {countsTheTree.value && <span>{t.frame.pruned(each("pruned"))}</span>}
      {countsTheTree.value && !differsIn("depth") && <span>{t.frame.minimaxNeeds(needed)}</span>}
    </p>
  );
}

export function StepLimit() {
  return <p class="aside">{logged()}</p>;
}
