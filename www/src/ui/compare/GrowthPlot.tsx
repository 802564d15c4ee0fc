// Nodes against depth on a log scale, drawn in pixels so that its type is the page's at any size.
import { useRef } from "preact/hooks";
import type { BranchingFactor, Curve } from "../../engine";
import { t } from "../../words";
import { type Size, useSize } from "../hooks";
import { classOf } from "./curves";

/** In ems. */
const MARGINS = { left: 3, right: 2.9, top: 1.9, bottom: 2.7 };
const TICK_SPACING = 2.2;
const LABEL_SPACING = 1.3;

const SHORT_NUMBERS = new Intl.NumberFormat("en", { notation: "compact" });

interface Props {
  curves: Curve[];
  /** b, which was measured down to `plies`. */
  branching: BranchingFactor;
  /** The depth at which the key counts. */
  marked: number;
}

export function GrowthDrawing({
  curves,
  branching,
  marked,
  size: { width, height, unit },
}: Props & { size: Omit<Size, "density"> }) {
  const em = 16 * unit;
  const all = curves.flatMap(({ points }) => points);
  const deepest = Math.max(2, ...all.map(([plies]) => plies));
  const decades = Math.max(1, Math.log10(Math.max(...all.map(([, nodes]) => nodes))));
  const [left, right] = [MARGINS.left * em, width - MARGINS.right * em];
  const [top, bottom] = [MARGINS.top * em, height - MARGINS.bottom * em];
  const x = (plies: number) => left + ((plies - 1) / (deepest - 1)) * (right - left);
  const y = (nodes: number) => bottom - (Math.log10(nodes) / decades) * (bottom - top);
  // Every tick is named, or every second, fourth or eighth, as there is room.
  const stride = (ticks: number, room: number) =>
    2 ** Math.max(0, Math.ceil(Math.log2((ticks * TICK_SPACING * em) / Math.max(room, 1))));
  const depths = Array.from({ length: deepest }, (_, index) => index + 1).filter(
    (plies) => plies % stride(deepest, right - left) === 0,
  );
  const powers = Array.from({ length: Math.floor(decades) + 1 }, (_, power) => power).filter(
    (power) => power % stride(decades / 2, bottom - top) === 0,
  );

  const { factor, plies: measured } = branching;
  const whole = y(factor ** measured);
  const guides = [
    { exponent: "d", share: 1, labelY: whole },
    { exponent: "d/2", share: 0.5, labelY: Math.max(y(factor ** (measured / 2)), whole + LABEL_SPACING * em) },
  ];
  return (
    <svg role="img" aria-label={t.compare.growthTitle} width={width} height={height}>
      <g class="axes">
        <text y={0.9 * em}>{t.compare.nodesAxis}</text>
        {powers.map((power) => (
          <g key={power}>
            <line x1={left} x2={right} y1={y(10 ** power)} y2={y(10 ** power)} />
            <text x={left - 0.5 * em} y={y(10 ** power)} dy="0.35em" text-anchor="end">
              {SHORT_NUMBERS.format(10 ** power)}
            </text>
          </g>
        ))}
        {depths.map((plies) => (
          <text key={plies} x={x(plies)} y={bottom + 1.25 * em} text-anchor="middle">
            {plies}
          </text>
        ))}
        <text x={(left + right) / 2} y={height - 0.25 * em} text-anchor="middle">
          {t.compare.pliesAxis}
        </text>
      </g>
      {guides.map(({ exponent, share, labelY }) => (
        <g key={exponent} class="guide">
          <line x1={x(1)} y1={y(factor ** share)} x2={x(measured)} y2={y(factor ** (measured * share))} />
          <text x={x(measured) + 0.6 * em} y={labelY} dy="0.4em">
            b
            <tspan dy="-0.5em" font-size="0.72em">
              {exponent}
            </tspan>
          </text>
        </g>
      ))}
      <line class="marked" x1={x(marked)} x2={x(marked)} y1={top - 0.3 * em} y2={bottom} />
      {curves.map((curve) => (
        <g key={classOf(curve)} class={classOf(curve)}>
          <polyline points={curve.points.map(([plies, nodes]) => `${x(plies)},${y(nodes)}`).join(" ")} />
          {curve.points.map(
            ([plies, nodes]) => plies === marked && <circle key={plies} cx={x(plies)} cy={y(nodes)} r={0.3 * em} />,
          )}
        </g>
      ))}
    </svg>
  );
}

export function GrowthPlot(props: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const size = useSize(holder);
  return (
    <div class="growth-plot" ref={holder}>
      {size.width > 0 && <GrowthDrawing {...props} size={size} />}
    </div>
  );
}
