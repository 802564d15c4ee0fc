// An unknown's number line, split into its ranges, under a plot of the root's value. Dragging moves the unknown.

import { useRef } from "preact/hooks";
import type { Band, End, NumberLine as Line, Stop, Tick } from "../../engine";
import { presenting } from "../../state/browser/preferences";
import { typingIn } from "../../state/core/undoHistory";
import { setValues } from "../../state/search/unknowns";
import { t } from "../../words";
import { useSize } from "../hooks";

const LEFT = 96;
const RIGHT = 34;
const PLOT_TOP = 10;
const PLOT_BOTTOM = 46;
const AXIS = 68;
const TICKS = 92;
const HEIGHT = 100;
/** Two ranges' ends stand this far to each side of the point that parts them. */
const END_GAP = 6;

/** Generous, as nothing is measured. */
const widthOf = (text: string): number => [...text].reduce((sum, symbol) => sum + (symbol > "\u2e80" ? 15 : 8), 0);

interface Scale {
  x: (at: number) => number;
  y: (height: number) => number;
}

function Plot({ line: { plot, levels }, x, y }: { line: Line } & Scale) {
  const path = plot.map(([from, to]) => `M${x(from[0])},${y(from[1])}L${x(to[0])},${y(to[1])}`).join("");
  return (
    <>
      <text class="caption" x={0} y={y(0.5) + 5}>
        {t.exams.rootValue}
      </text>
      {levels.map((level, index) => {
        const height = y(levels.length === 1 ? 0.5 : index);
        return (
          <g key={level}>
            <line class="level" x1={x(0)} x2={x(1)} y1={height} y2={height} />
            <text x={x(1) + 6} y={height + 5}>
              {level}
            </text>
          </g>
        );
      })}
      <path class="value" d={path} />
    </>
  );
}

const isAPoint = (band: Band | undefined): boolean => band !== undefined && band.left.at === band.right.at;

function Range({ line, index, x }: { line: Line; index: number } & Pick<Scale, "x">) {
  const band = line.bands[index] as Band;
  const gap = (way: 1 | -1) => {
    const neighbour = line.bands[index + way];
    if (!neighbour || isAPoint(band)) return 0;
    return isAPoint(neighbour) ? 2 * END_GAP : END_GAP;
  };
  const left = x(band.left.at) + gap(-1);
  const right = Math.max(left, x(band.right.at) - gap(1));
  const end = ({ included }: End, at: number, way: 1 | -1) =>
    included === null ? (
      <path d={`M${at},${AXIS - 6}l${9 * way},6l${-9 * way},6z`} />
    ) : (
      <circle class={included ? "" : "open"} cx={at} cy={AXIS} r={4.5} />
    );
  return (
    <g class={`range ${index === line.marker.band ? "current" : ""}`}>
      <line x1={left} x2={right} y1={AXIS} y2={AXIS} />
      {end(band.left, left, -1)}
      {end(band.right, right, 1)}
    </g>
  );
}

/** Of ticks that would touch, the earlier stays. The marker's own label comes before them all. */
function spaced(marker: Tick, ticks: Tick[], x: Scale["x"]): Tick[] {
  const kept = [marker];
  const touch = (a: Tick, b: Tick) => Math.abs(x(a.at) - x(b.at)) < (widthOf(a.label) + widthOf(b.label)) / 2 + 12;
  for (const tick of ticks) if (!kept.some((other) => touch(tick, other))) kept.push(tick);
  return kept.slice(1);
}

interface Props {
  line: Line;
  /** The one that holds the value, in words. */
  range: string;
  unknown: string;
  value: string;
}

const lengthOf = ({ levels }: Line, width: number): number =>
  width - LEFT - Math.max(RIGHT, ...levels.map((level) => widthOf(level) + 8));

const labelOf = (value: string): string => value.replace("-", "−");

export function LineDrawing({ line, unknown, value, width }: Omit<Props, "range"> & { width: number }) {
  const [{ marker }, length, label] = [line, lengthOf(line, width), labelOf(value)];
  const x = (at: number) => LEFT + at * length;
  const y = (height: number) => PLOT_BOTTOM - height * (PLOT_BOTTOM - PLOT_TOP);
  const handle = widthOf(label) + 18;
  return (
    <svg viewBox={`0 0 ${width} ${HEIGHT}`} aria-hidden="true">
      <Plot line={line} x={x} y={y} />
      <g class="marker">
        <line x1={x(marker.at)} x2={x(marker.at)} y1={y(marker.height ?? 0)} y2={TICKS - 14} />
        {marker.height !== null && <circle cx={x(marker.at)} cy={y(marker.height)} r={5} />}
        <rect x={x(marker.at) - handle / 2} y={TICKS - 15} width={handle} height={21} rx={10} />
        <text x={x(marker.at)} y={TICKS + 1} text-anchor="middle">
          {label}
        </text>
      </g>
      <text class="caption" x={0} y={AXIS + 5}>
        {unknown}
      </text>
      {line.bands.map(({ text }, index) => (
        <Range key={text} line={line} index={index} x={x} />
      ))}
      {spaced({ at: marker.at, label }, line.ticks, x).map(({ at, label }) => (
        <text key={at} x={x(at)} y={TICKS + 1} text-anchor="middle">
          {label}
        </text>
      ))}
    </svg>
  );
}

export function NumberLine({ line, range, unknown, value }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const drag = useRef<object | null>(null);
  const size = useSize(holder);
  const width = size.width / size.unit;
  const length = lengthOf(line, width);

  const { marker, stops } = line;

  const moveTo = (stop: Stop | undefined, gesture: object) => {
    if (stop && stop.value !== value) setValues({ [unknown]: stop.value }, { gesture });
  };
  const follow = ({ clientX }: PointerEvent) => {
    if (!drag.current || !holder.current) return;
    const at = ((clientX - holder.current.getBoundingClientRect().left) / size.unit - LEFT) / length;
    const nearest = stops.reduce((best, stop) => (Math.abs(stop.at - at) < Math.abs(best.at - at) ? stop : best));
    moveTo(nearest, drag.current);
  };
  const grab = (event: PointerEvent) => {
    holder.current?.setPointerCapture(event.pointerId);
    drag.current = {};
    follow(event);
  };
  const release = () => {
    drag.current = null;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const targets: Record<string, Stop | undefined> = {
      ArrowLeft: stops.findLast(({ at }) => at < marker.at),
      ArrowRight: stops.find(({ at }) => at > marker.at),
      Home: stops[0],
      End: stops.at(-1),
    };
    // In a lecture the arrows are the clicker's.
    if (!(event.key in targets) || presenting.value) return;
    event.preventDefault();
    moveTo(targets[event.key], typingIn("unknown"));
  };

  return (
    <div
      ref={holder}
      class="number-line"
      role="slider"
      tabIndex={0}
      aria-label={t.exams.dragUnknown(unknown)}
      aria-valuenow={Math.round(100 * marker.at)}
      aria-valuetext={t.search.list([`${unknown} = ${labelOf(value)}`, range])}
      onPointerDown={grab}
      onPointerMove={follow}
      onLostPointerCapture={release}
      onKeyDown={onKeyDown}
    >
      {length > 0 && <LineDrawing {...{ line, unknown, value, width }} />}
    </div>
  );
}
