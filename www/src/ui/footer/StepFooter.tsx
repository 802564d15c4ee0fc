// The sentence, and the one row of controls.

import { orRefusal, type Pace, type Step } from "../../engine";
import { session } from "../../state/core/session";
import { playing, recordedDeviation } from "../../state/play/game";
import { mapsSeek } from "../../state/search/maps";
import { awaitsTour, choosePace, pace, paces, walk } from "../../state/search/pace";
import { explainNode, explainStep } from "../../state/search/searches";
import { drawnScene, profile } from "../../state/search/shown";
import { lastStep, rivalStep, seek, selected, step, stepIndex, stepOver } from "../../state/search/steps";
import { explainSelected } from "../../state/search/unknowns";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { wordCodeStep } from "../../words/faults";
import { GAMES } from "../../words/games";
import { Tabs } from "../fields";
import { IconButton } from "../icons";
import { Counts } from "./Counts";
import { Scrubber } from "./Scrubber";

/** Where the game does not go on as the finished search says. */
function afterword(): string | false {
  const { info } = session.value;
  const recorded = recordedDeviation.value;
  if (step.value.kind !== "done" || profile.value.writtenOut) return false;
  if (recorded) return t.search.recordGoesOn(GAMES[info.kind].move(recorded));
  return info.legal.length === 0 && !step.value.stack[0]?.over && t.search.roundLimit;
}

function sentence(): string {
  if (selected.value) return joined(explainSelected(), explainNode("main", selected.value.path, step.value.index));
  return joined(explainStep("main", step.value.index), afterword());
}

function rivalSentence({ index }: Step): string {
  const { finding } = session.value;
  if (finding) return wordCodeStep(finding.example.replay, index);
  const path = drawnScene.value.view.selected;
  // A search with another depth may not have the selected node.
  return (path && orRefusal(() => explainNode("rival", path, index))[0]) || explainStep("rival", index);
}

export function StepFooter() {
  const [index, last, second] = [stepIndex.value, lastStep.value, rivalStep.value];
  const choices = Object.fromEntries(paces.value.map((pace) => [pace, t.frame.paces[pace]])) as Record<Pace, string>;
  return (
    <footer>
      <div role="status" class={`sentence ${second ? "paired" : ""}`} aria-live={playing.value ? "off" : "polite"}>
        <p>{sentence()}</p>
        {second && <p>{rivalSentence(second)}</p>}
      </div>
      <div class="row wrap controls">
        <IconButton icon="first" label={t.frame.firstStep} disabled={index === 0} onClick={seek.with(0)} />
        <IconButton icon="back" label={t.frame.back} disabled={index === 0} onClick={walk.with(-1)} />
        <IconButton
          icon="forward"
          label={awaitsTour.value && pace.value === "tour" ? t.frame.startTour : t.frame.forward}
          class="primary"
          disabled={index === last && !awaitsTour.value}
          onClick={walk.with(1)}
        />
        <IconButton icon="last" label={t.frame.lastStep} disabled={index === last} onClick={seek.with(last)} />
        <Tabs label={t.frame.pace} value={pace.value} choices={choices} onChange={choosePace} />
        {pace.value === "steps" && (
          <IconButton
            icon="over"
            label={t.frame.stepOver}
            class="wide-only"
            disabled={index === last}
            onClick={stepOver}
          />
        )}
        {!mapsSeek.value && <Scrubber />}
        <Counts />
      </div>
    </footer>
  );
}
