// Nodes against depth, on a log scale.

import { useMemo } from "preact/hooks";
import type { Curve, Scene } from "../../engine";
import { session } from "../../state/core/session";
import { nameOfSearch, settingsOf } from "../../state/search/searches";
import { can, drawnScene, isOnePass } from "../../state/search/shown";
import { t } from "../../words";
import { count } from "../../words/both";
import { useTask } from "../hooks";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [900, 440, 110, 290, 28, 56];
const LABEL_GAP = 28;
const DASHES = ["", "10 4", "", "2 4", "10 4 2 4", ""];

/** `searched` is the depth of the search on screen. */
function Plot({ curves, searched }: { curves: Curve[]; searched: number }) {
  const all = curves.flatMap(({ points }) => points);
  const deepest = Math.max(2, ...all.map(([plies]) => plies));
  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(1, ...all.map(([, nodes]) => nodes)))));
  const x = (plies: number) => LEFT + ((plies - 1) / (deepest - 1)) * (WIDTH - LEFT - RIGHT);
  const y = (nodes: number) => HEIGHT - BOTTOM - (Math.log10(nodes) / decades) * (HEIGHT - TOP - BOTTOM);
  const name = ({ order, isOwn }: Curve) =>
    isOwn ? t.frame.thisSearch : order ? `α-β, ${t.frame.orders[order]}` : t.frame.agents.minimax;
  // The legend counts at the current depth. A curve that has no point there says which of its points is counted.
  const counted = ({ points }: Curve) => points.findLast(([plies]) => plies <= searched) ?? points[0] ?? [0, 0];
  const label = (curve: Curve) => {
    const [plies, nodes] = counted(curve);
    return `${name(curve)}: ${count(nodes)}${plies === searched ? "" : t.frame.atDepth(plies)}`;
  };
  const ranked = curves.filter(({ points }) => points.length > 0).sort((a, b) => counted(b)[1] - counted(a)[1]);
  const legendTitle = t.frame.nodesAtDepth(searched);
  const depths = Array.from({ length: deepest }, (_, index) => index + 1).filter(
    (plies) => plies % Math.ceil(deepest / 12) === 0,
  );
  return (
    <svg
      class="plot"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={legendTitle + t.search.space + t.search.list(ranked.map(label))}
    >
      {Array.from({ length: decades + 1 }, (_, power) => 10 ** power).map((nodes) => (
        <g key={nodes}>
          <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(nodes)} y2={y(nodes)} />
          <text x={LEFT - 8} y={y(nodes) + 5} text-anchor="end">
            {count(nodes)}
          </text>
        </g>
      ))}
      {depths.map((plies) => (
        <text key={plies} x={x(plies)} y={HEIGHT - BOTTOM + 22} text-anchor="middle">
          {plies}
        </text>
      ))}
      <text x={x((deepest + 1) / 2)} y={HEIGHT - 8} text-anchor="middle">
        {t.frame.pliesAxis}
      </text>
      <g class="searched-depth">
        {searched <= deepest && <line x1={x(searched)} x2={x(searched)} y1={TOP - 6} y2={HEIGHT - BOTTOM} />}
        <text x={x(Math.min(searched, deepest))} y={TOP - 12} text-anchor="middle">
          {t.frame.currentDepth(searched) + (searched > deepest ? " →" : "")}
        </text>
      </g>
      <text class="legend-title" x={WIDTH - RIGHT + 14} y={TOP + LABEL_GAP + 5}>
        {legendTitle}
      </text>
      {ranked.map((curve, rank) => {
        const [style, labelY] = [curves.indexOf(curve), TOP + (rank + 2) * LABEL_GAP];
        return (
          <g key={style} class={`curve curve-${style}`} stroke-dasharray={DASHES[style]}>
            <polyline points={curve.points.map(([plies, nodes]) => `${x(plies)},${y(nodes)}`).join(" ")} />
            {curve.points.map(([plies, nodes]) => (
              <circle key={plies} cx={x(plies)} cy={y(nodes)} r={style === 0 || curve.isOwn ? 4.5 : 2.5} />
            ))}
            <polyline points={`${WIDTH - RIGHT + 14},${labelY} ${WIDTH - RIGHT + 44},${labelY}`} />
            <text x={WIDTH - RIGHT + 50} y={labelY + 5}>
              {label(curve)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

export function Growth() {
  const { game, info } = session.value;
  const own = settingsOf("main");
  const { value, failure } = useTask(
    "growth",
    useMemo((): [Scene] => game && [drawnScene.peek()], [game]),
  );
  return (
    <section class="card sheet stack" aria-label={t.frame.compareViews.growth}>
      <h2>{t.frame.nodesAxis}</h2>
      <p>{`${t.frame.convention} · ${t.frame.conventions[drawnScene.value.options.cutoff]}`}</p>
      {value ? <Plot curves={value} searched={info.plies} /> : <p class="grow">{failure?.() ?? t.frame.working}</p>}
      <p class="aside">
        {[
          t.frame.growthCaption,
          !isOnePass.value && t.frame.ownCurve(nameOfSearch(own), can(own).hasPlayouts, can(own).hasPasses),
        ]
          .filter(Boolean)
          .join(t.search.space)}
      </p>
    </section>
  );
}
