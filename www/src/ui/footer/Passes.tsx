// A search that deepens: each pass with its map, side by side. The more nodes a pass takes, the wider it is.

import type { PassSummary } from "../../engine";
import { isBlocked } from "../../state/core/dispatch";
import { session } from "../../state/core/session";
import { mapOfPass, passes, passOnScreen } from "../../state/search/maps";
import { mainSearch, seek, stepIndex } from "../../state/search/steps";
import { t } from "../../words";
import { GAMES, wordMove } from "../../words/games";
import { MapCanvas } from "./MapCanvas";
import { StepSlider } from "./Timeline";

const MOST_SHOWN = 8;

/** The best move and its value. A bare number before a value would read as another. */
function verdictOf({ best, value }: PassSummary): string {
  if (!best) return value;
  const { kind } = session.value.info;
  const isWord = /^\D/.test(best.name ?? "");
  return isWord ? `${GAMES[kind].shortMove(best.name ?? "")} ${value}` : `${wordMove(kind, best)}: ${value}`;
}

/** The more nodes, the wider, and never too narrow for its words. */
function columnOf(pass: PassSummary, mostNodes: number): string {
  const letters = Math.max(t.frame.nodes(pass.nodes).length, verdictOf(pass).length);
  return `minmax(max(5rem, ${letters}ch * 0.85 + 0.5rem), ${Math.max(0.01, (100 * pass.nodes) / mostNodes)}fr)`;
}

function Pass({ pass }: { pass: PassSummary }) {
  const { firstStep, lastStep, depth, nodes } = pass;
  const isDone = stepIndex.value >= lastStep;
  return (
    <li aria-current={pass === passOnScreen.value ? "step" : undefined}>
      <button type="button" aria-disabled={isBlocked(seek)} onClick={() => seek(lastStep)}>
        <span>{t.deepening.passDepth(depth)}</span>
        <b>{isDone ? verdictOf(pass) : "?"}</b>
        <small>{isDone ? t.frame.nodes(nodes) : "\u00a0"}</small>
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
  const columns = shown.map((pass) => columnOf(pass, most));
  return (
    <section aria-label={t.deepening.passes} class="maps passes figures">
      <StepSlider unseen />
      <ol style={{ gridTemplateColumns: columns.join(" ") }}>
        {shown.map((pass) => (
          <Pass key={pass.firstStep} pass={pass} />
        ))}
      </ol>
    </section>
  );
}
