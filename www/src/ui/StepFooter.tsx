// The sentence, and the one row of controls.
import { useMemo } from "preact/hooks";
import { minimaxNodes, orRefusal, type Scene, type Step } from "../engine";
import { playing, recordedDeviation } from "../state/game";
import { linkTo } from "../state/links";
import { attempt } from "../state/notice";
import { embedded } from "../state/preferences";
import { explainNode, explainStep } from "../state/searches";
import {
  lastStep,
  mainSearch,
  nearestCut,
  result,
  rivalStep,
  seek,
  seekCut,
  selected,
  step,
  stepBy,
  stepIndex,
  stepOver,
} from "../state/steps";
import { profile, QUICK_WORK, scene, world } from "../state/world";
import { t } from "../words";
import { count } from "../words/both";
import { joined } from "../words/explain";
import { GAMES } from "../words/games";
import { Button } from "./fields";
import { useTask } from "./hooks";
import { IconButton } from "./icons";

/** Minimax's tree is counted no further than this. */
const MOST_COUNTED = 1_000_000_000;
/** More cuts than this would smear into one mark. */
const MOST_TICKS = 60;

/** Where the game does not go on as the finished search says. */
function afterword(): string | false {
  const { info } = world.value;
  const recorded = recordedDeviation.value;
  if (step.value.kind !== "done" || profile.value.writtenOut) return false;
  if (recorded) return t.recordGoesOn(GAMES[info.kind].move(recorded));
  return info.legal.length === 0 && !step.value.stack[0]?.over && t.roundLimit;
}

function sentence(): string {
  if (selected.value) return explainNode("main", selected.value.path, stepIndex.value);
  return joined(explainStep("main", step.value.index), afterword());
}

function rivalSentence({ index }: Step): string {
  const path = scene.value.view.selected;
  // A search with another depth may not have the selected node.
  return (path && orRefusal(() => explainNode("rival", path, index))[0]) || explainStep("rival", index);
}

function MinimaxCount() {
  const { game, info } = world.value;
  const known = info.agent === "alphabeta" ? null : result.value.nodes;
  const quick = useMemo(() => known ?? minimaxNodes(game, QUICK_WORK) ?? null, [game, known]);
  const waits = quick !== null || playing.value;
  const args = useMemo((): [Scene, number] | null => (waits ? null : [scene.peek(), MOST_COUNTED]), [game, waits]);
  const { value } = useTask("minimaxNodes", args, 300);
  const nodes = quick ?? value;
  return (
    <span>{t.minimaxNeeds(nodes === undefined ? "…" : nodes === null ? `>${count(MOST_COUNTED)}` : count(nodes))}</span>
  );
}

function Scrubber({ spoils }: { spoils: boolean }) {
  const [search, { cuts }, last] = [mainSearch.value, result.value, lastStep.value];
  const ticks = useMemo(
    () => Array.from({ length: cuts <= MOST_TICKS ? cuts : 0 }, (_, cut) => search.cutStep(cut + 1) ?? 0),
    [search, cuts],
  );
  return (
    <div class="scrubber grow">
      {spoils && ticks.map((tick) => <i key={tick} style={{ "--at": tick / last }} />)}
      <input
        type="range"
        aria-label={t.stepControls}
        min={0}
        max={last}
        value={stepIndex.value}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function StepFooter() {
  const [index, last, second] = [stepIndex.value, lastStep.value, rivalStep.value];
  // Where the cuts are is the answer that practice asks for.
  const spoils = scene.value.mode !== "practice";
  return (
    <footer>
      <div role="status" class={`sentence ${second ? "paired" : ""}`} aria-live={playing.value ? "off" : "polite"}>
        <p>{sentence()}</p>
        {second && <p>{rivalSentence(second)}</p>}
      </div>
      <div class="row wrap">
        <IconButton icon="first" label={t.firstStep} disabled={index === 0} onClick={() => seek(0)} />
        <IconButton icon="back" label={t.back} disabled={index === 0} onClick={() => stepBy(-1)} />
        <IconButton
          icon="forward"
          label={t.forward}
          class="primary"
          disabled={index === last}
          onClick={() => stepBy(1)}
        />
        <IconButton icon="last" label={t.lastStep} disabled={index === last} onClick={() => seek(last)} />
        <IconButton icon="over" label={t.stepOver} disabled={index === last} onClick={stepOver} />
        {spoils && (
          <>
            <IconButton
              icon="previousCut"
              label={t.previousCut}
              disabled={nearestCut(-1) === undefined}
              onClick={() => seekCut(-1)}
            />
            <button type="button" aria-disabled={nearestCut(1) === undefined} onClick={() => seekCut(1)}>
              {t.nextCut}
            </button>
          </>
        )}
        <Scrubber spoils={spoils} />
        <p class="counts figures" title={t.countsHelp}>
          <span style={{ minWidth: `${t.stepOf(last, last).length - 2}ch` }}>{t.stepOf(index, last)}</span>
          {!second && <span>{t.searched(step.value.nodes)}</span>}
          {!second && <span>{t.pruned(step.value.pruned)}</span>}
          <MinimaxCount />
        </p>
        {embedded && (
          <Button onClick={() => attempt(() => open(linkTo(scene.value), "_blank", "noreferrer"))}>
            {t.openInFull}
          </Button>
        )}
      </div>
    </footer>
  );
}
