// What the colours of some maps mean. It lists only those that they have.
import { type Fill, mapColour, type SearchMap } from "../../engine";
import { theme } from "../../state/browser/preferences";
import { session } from "../../state/core/session";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { GAMES } from "../../words/games";

const FILLS: Fill[] = ["max", "other", "current", "pruned", "fromTable"];

// A map has thousands of cells, and its legend is drawn at every step.
const knownFills = new WeakMap<SearchMap, Set<Fill>>();

function fillsOf(map: SearchMap): Set<Fill> {
  const fills = knownFills.get(map) ?? new Set(map.cells.map(({ fill }) => fill));
  knownFills.set(map, fills);
  return fills;
}

export function MapLegend({ maps }: { maps: SearchMap[] }) {
  const first = GAMES[session.value.info.kind].who({ turn: "max", agent: 0, name: null });
  const isTimeline = maps.map(({ steps }) => steps.length > 0);
  return (
    <ul class="map-legend" aria-label={t.maps.legend}>
      {FILLS.filter((fill) => maps.some((map) => fillsOf(map).has(fill))).map((fill) => (
        <li key={fill}>
          <i class={fill} style={{ background: mapColour(fill, theme.value) }} />
          {joined(t.maps.fills[fill](first))}
        </li>
      ))}
      <li>{isTimeline.includes(false) ? t.maps.readingVisits : t.maps.reading}</li>
    </ul>
  );
}
