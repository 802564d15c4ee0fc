// How each search grows with its depth, beside the textbook's b^d and b^(d/2).
import { useMemo } from "preact/hooks";
import type { BranchingFactor, Curve, Scene } from "../../engine";
import { session } from "../../state/core/session";
import { nameOfSearch, settingsOf } from "../../state/search/searches";
import { drawnScene, mainCan } from "../../state/search/shown";
import { t } from "../../words";
import { count } from "../../words/both";
import { joined } from "../../words/explain";
import { useTask } from "../hooks";
import { nameInMenu } from "../settings/chosen";
import { classOf } from "./curves";
import { GrowthPlot } from "./GrowthPlot";
import { SmallBoard } from "./SmallBoard";

interface Names {
  own: string;
  unpruned: string;
}

function nameOfCurve({ order, isOwn }: Curve, names: Names): string {
  return isOwn ? names.own : order ? t.compare.ordered(t.frame.orders[order]) : names.unpruned;
}

/** A curve that has no point at this depth says which of its points is counted. */
export function GrowthKey({ curves, marked, names }: { curves: Curve[]; marked: number; names: Names }) {
  const rows = curves.map((curve) => {
    const [plies = 0, nodes = 0] = curve.points.findLast(([plies]) => plies <= marked) ?? curve.points[0] ?? [];
    return { curve, plies, nodes };
  });
  return (
    <table class="growth-key">
      <caption>{t.compare.nodesAtDepth(marked)}</caption>
      <tbody>
        {rows
          .sort((a, b) => b.nodes - a.nodes)
          .map(({ curve, plies, nodes }) => (
            <tr key={classOf(curve)} class={classOf(curve)}>
              <th scope="row">
                <svg aria-hidden="true">
                  <line x2="100%" y1="50%" y2="50%" />
                </svg>
                {nameOfCurve(curve, names)}
              </th>
              <td class="figures">
                {plies !== marked && <small>{t.compare.atDepth(plies)}</small>} {count(nodes)}
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Caption({ curves, branching }: { curves: Curve[]; branching: BranchingFactor }) {
  const { hasPasses, hasPlayouts } = mainCan.value;
  const prunes = curves.some(({ order }) => order);
  const nodes = curves[0]?.points.at(-1)?.[1] ?? 0;
  return (
    <>
      <p>{t.compare.branching(branching.factor, branching.plies, nodes)}</p>
      <p class="aside">
        {joined(
          prunes && t.frame.conventionInWords[drawnScene.value.options.cutoff],
          prunes && t.compare.orderingIsFree,
          hasPasses && t.compare.countsAllPasses,
          hasPlayouts && t.compare.countsItsTree,
        )}
      </p>
    </>
  );
}

export function Growth() {
  const { game, info } = session.value;
  const { value, failure } = useTask(
    "growth",
    useMemo((): [Scene] => game && [drawnScene.peek()], [game]),
  );
  const curves = value?.curves.filter(({ points }) => points.length > 0) ?? [];
  const branching = value?.branching;
  const unpruned = nameInMenu({ agent: "minimax", deepen: false, table: false });
  // The key compares all the curves, so it counts no deeper than minimax could be counted.
  const marked = Math.min(info.plies, branching?.plies ?? 0);
  return (
    <>
      <section class="growth" aria-label={t.compare.growthTitle}>
        {branching ? (
          <>
            <GrowthPlot curves={curves} branching={branching} marked={marked} />
            <GrowthKey curves={curves} marked={marked} names={{ own: nameOfSearch(settingsOf("main")), unpruned }} />
          </>
        ) : (
          <p class="aside">{failure?.() ?? (value ? t.compare.nothingGrows : t.frame.working)}</p>
        )}
      </section>
      <div class="beside-position">
        <SmallBoard />
        <div class="sentence" role="status">
          {branching && <Caption curves={curves} branching={branching} />}
        </div>
      </div>
    </>
  );
}
