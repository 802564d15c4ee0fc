// A search that deepens: each pass with its map, side by side. The more nodes a pass takes, the wider it is.
import type { PassSummary } from "../../engine";
import { mapOfPass, passes, passOnScreen } from "../../state/maps";
import { mainSearch, seek, stepIndex } from "../../state/steps";
import { world } from "../../state/world";
import { t } from "../../words";
import { GAMES } from "../../words/games";
import { MapCanvas } from "./MapCanvas";
import { StepSlider } from "./Scrubber";

const MOST_SHOWN = 10;

function Pass({ pass }: { pass: PassSummary }) {
  const { firstStep, lastStep, depth, best, value, nodes } = pass;
  const isDone = stepIndex.value >= lastStep;
  const move = best && (best.name ? GAMES[world.value.info.kind].shortMove(best.name) : `#${best.number}:`);
  return (
    <li aria-current={pass === passOnScreen.value ? "step" : undefined}>
      <button type="button" onClick={() => seek(lastStep)}>
        <span>{t.passDepth(depth)}</span>
        <b>{isDone ? `${move ?? ""} ${value}` : "?"}</b>
        <small>{isDone ? t.nodes(nodes) : "\u00a0"}</small>
      </button>
      {stepIndex.value >= firstStep ? (
        <MapCanvas map={mapOfPass(pass)} search={mainSearch.value} isFinished={isDone} />
      ) : (
        <div class="map" />
      )}
    </li>
  );
}

export function Passes() {
  const all = passes.value;
  // They turn like pages, counted from the last, so that the row holds still while the search goes through it.
  const fromTheEnd = all.length - 1 - all.indexOf(passOnScreen.value as PassSummary);
  const end = Math.max(all.length - Math.floor(fromTheEnd / MOST_SHOWN) * MOST_SHOWN, MOST_SHOWN);
  const shown = all.slice(Math.max(0, end - MOST_SHOWN), end);
  const most = Math.max(...shown.map(({ nodes }) => nodes), 1);
  const columns = shown.map(
    ({ nodes }) => `minmax(max(5rem, ${t.nodes(nodes).length}ch * 0.8), ${Math.max(0.01, (100 * nodes) / most)}fr)`,
  );
  return (
    <section aria-label={t.passes} class="maps passes figures">
      <StepSlider unseen />
      <ol style={{ gridTemplateColumns: columns.join(" ") }}>
        {shown.map((pass) => (
          <Pass key={pass.firstStep} pass={pass} />
        ))}
      </ol>
    </section>
  );
}
