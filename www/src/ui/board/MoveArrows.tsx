// Over the maze: an arrow for each of the mover's moves, with its value. Pressing one plays the line after it.

import { type Box, placeCallouts, WAYS } from "../../draw/callouts";
import { placing } from "../../draw/maze";
import type { Direction, MazePosition, RootMove } from "../../engine";
import { playVariation } from "../../state/search/boardOverlay";
import { step } from "../../state/search/steps";
import { t } from "../../words";
import { word } from "../../words/games";
import type { Size } from "../hooks";

/** In pixels, at the page's usual size of type. */
const SHORTEST_ARROW = 30;
const LETTER = 9.6;
const HEIGHT = 24;
/** So few dots are what the decision is about, and are kept in sight. */
const FEW_DOTS = 8;

export function MoveArrows({ position, moves, size }: { position: MazePosition; moves: RootMove[]; size: Size }) {
  const { cell, left, top } = placing(position.rows, size.width, size.height);
  const boxAt = (column: number, row: number, side: number): Box => ({
    at: [left + (column + 0.5) * cell, top + (row + 0.5) * cell],
    width: side * cell,
    height: side * cell,
  });
  const pieces = position.agents.map(({ at: [x, y] }) => boxAt(x, position.rows.length - 1 - y, 0.85));
  const dots = position.rows.flatMap((line, row) =>
    Array.from(line.matchAll(/[.o]/g), ({ index }) => boxAt(index, row, 0.35)),
  );
  const origin = pieces[step.value.stack[0]?.agent ?? 0]?.at ?? [0, 0];
  const reach = Math.max(cell / 2 + 16 * size.unit, SHORTEST_ARROW * size.unit);
  const callouts = moves.map((move) => {
    const direction = move.name as Direction;
    const text = `${direction === "Stop" ? `${word(direction)} ` : ""}${move.label || "?"}`;
    return { ...move, direction, text, width: (LETTER * text.length + 12) * size.unit, height: HEIGHT * size.unit };
  });
  const boxes = placeCallouts(origin, reach, callouts, [...pieces, ...(dots.length <= FEW_DOTS ? dots : [])], size);

  const arrow = ({ direction, chosen }: (typeof callouts)[number], place: number) => {
    const setView = chosen ? "chosen" : "";
    if (direction === "Stop")
      return <circle key={direction} class={setView} cx={origin[0]} cy={origin[1]} r={0.52 * cell} />;
    const [dx, dy] = WAYS[direction];
    const along = (length: number) => [origin[0] + dx * length, origin[1] + dy * length] as const;
    // It stops short of a ghost in the next cell.
    const isBlocked = pieces.some(({ at }) => Math.hypot(at[0] - along(cell)[0], at[1] - along(cell)[1]) < 0.6 * cell);
    const tip = isBlocked ? Math.min(reach, 0.45 * cell + 8 * size.unit) : reach;
    const [from, neck, thick] = [0.45 * cell, Math.max(0.45 * cell, tip - 11 * size.unit), 3 * size.unit];
    const outline = `M${from} ${-thick}H${neck}V${-2.7 * thick}L${tip} 0L${neck} ${2.7 * thick}V${thick}H${from}z`;
    const value = boxes[place]?.at ?? origin;
    return (
      <g key={direction} class={setView}>
        <line x1={along(tip)[0]} y1={along(tip)[1]} x2={value[0]} y2={value[1]} />
        <path d={outline} transform={`translate(${origin}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`} />
      </g>
    );
  };
  return (
    <div class="arrows figures">
      <svg aria-hidden="true">{callouts.map(arrow)}</svg>
      {callouts.map(({ index, direction, label, text, chosen }, place) => (
        <button
          key={direction}
          type="button"
          class={chosen ? "chosen" : ""}
          style={{ left: `${boxes[place]?.at[0]}px`, top: `${boxes[place]?.at[1]}px` }}
          title={t.frame.playVariation}
          aria-label={`${word(direction)} ${label}`}
          aria-disabled={!label}
          onClick={() => label && playVariation(index)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
