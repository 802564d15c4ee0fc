// A search that deepens: each pass with its map, side by side. The more nodes a pass takes, the wider it is.

import { useRef } from "preact/hooks";
import type { PassSummary } from "../../engine";
import { isBlocked } from "../../state/core/dispatch";
import { session } from "../../state/core/session";
import { mapOfPass, passes, passOnScreen } from "../../state/search/maps";
import { mainSearch, seek, stepIndex } from "../../state/search/steps";
import { t } from "../../words";
import { GAMES, wordMove } from "../../words/games";
import { useSize } from "../hooks";
import { MapCanvas } from "./MapCanvas";
import { MapLegend } from "./MapLegend";
import { StepSlider } from "./Timeline";

const MOST_SHOWN = 8;
/** In rem: a letter of a pass's words, the gap between passes, and the two arrows together. */
const [LETTER, GAP, ARROWS] = [0.5, 0.4, 5];

/** The best move and its value. A bare number before a value would read as another. */
function verdictOf({ best, value }: PassSummary): string {
  if (!best) return value;
  const { kind } = session.value.info;
  const isWord = /^\D/.test(best.name ?? "");
  return isWord ? `${GAMES[kind].shortMove(best.name ?? "")} ${value}` : `${wordMove(kind, best)}: ${value}`;
}

/** What its words need, in rem. */
const leastWidth = (pass: PassSummary): number =>
  Math.max(5, LETTER * Math.max(t.frame.nodes(pass.nodes).length, verdictOf(pass).length) + 0.5);

/** How many passes stand side by side in so many rem. */
function perPage(all: PassSummary[], room: number): number {
  const widths = all.map((pass) => leastWidth(pass) + GAP);
  if (all.length <= MOST_SHOWN && widths.reduce((sum, width) => sum + width) <= room) return all.length;
  return Math.max(1, Math.min(MOST_SHOWN, Math.floor((room - ARROWS) / Math.max(...widths))));
}

/** It goes to the nearest pass that does not show, which turns the page. */
function Turn({ to, label, sign }: { to: PassSummary | undefined; label: string; sign: string }) {
  return (
    <button
      type="button"
      class="turn"
      aria-label={label}
      title={label}
      aria-disabled={!to || isBlocked(seek)}
      onClick={() => to && seek(to.lastStep)}
    >
      {sign}
    </button>
  );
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
  const row = useRef<HTMLDivElement>(null);
  const { width, unit } = useSize(row);
  const all = passes.value;
  const count = perPage(all, width / (16 * unit));
  // They turn like pages, counted from the last, so that the row holds still while the search goes through it.
  const fromTheEnd = all.length - 1 - all.indexOf(passOnScreen.value as PassSummary);
  const end = all.length - Math.floor(fromTheEnd / count) * count;
  const shown = all.slice(Math.max(0, end - count), end);
  const most = Math.max(...shown.map(({ nodes }) => nodes), 1);
  const columns = shown.map((pass) => `minmax(${leastWidth(pass)}rem, ${Math.max(0.01, (100 * pass.nodes) / most)}fr)`);
  const hasPages = count < all.length;
  return (
    <section aria-label={t.deepening.passes} class="maps passes figures">
      <StepSlider unseen />
      <div ref={row}>
        {hasPages && <Turn to={all[end - count - 1]} label={t.maps.earlierPasses} sign="‹" />}
        <ol style={{ gridTemplateColumns: columns.join(" ") }}>
          {shown.map((pass) => (
            <Pass key={pass.firstStep} pass={pass} />
          ))}
        </ol>
        {hasPages && <Turn to={all[end]} label={t.maps.laterPasses} sign="›" />}
      </div>
      <MapLegend maps={shown.map(mapOfPass)} />
    </section>
  );
}
