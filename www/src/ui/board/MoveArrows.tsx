// Over the maze: an arrow for each of the mover's moves, with its value. Pressing one plays its future.
import { placeCallouts, WAYS } from "../../draw/callouts";
import { placing } from "../../draw/maze";
import type { Direction, MazePosition, RootMove } from "../../engine";
import { playFuture } from "../../state/outlook";
import { step } from "../../state/steps";
import { t } from "../../words";
import { word } from "../../words/games";
import type { Size } from "../hooks";

/** In pixels, at the page's usual size of type. */
const SHORTEST_ARROW = 30;
const LETTER = 9.6;
const HEIGHT = 24;

export function MoveArrows({ position, moves, size }: { position: MazePosition; moves: RootMove[]; size: Size }) {
  const { cell, left, top } = placing(position.rows, size.width, size.height);
  const pieces = position.agents.map(({ at: [x, y] }) => ({
    at: [left + (x + 0.5) * cell, top + (position.rows.length - y - 0.5) * cell] as [number, number],
    width: 0.85 * cell,
    height: 0.85 * cell,
  }));
  const origin = pieces[step.value.stack[0]?.agent ?? 0]?.at ?? [0, 0];
  const reach = Math.max(cell / 2 + 16 * size.unit, SHORTEST_ARROW * size.unit);
  const callouts = moves.map((move) => {
    const direction = move.name as Direction;
    const text = `${direction === "Stop" ? `${word(direction)} ` : ""}${move.label || "?"}`;
    return { ...move, direction, text, width: (LETTER * text.length + 12) * size.unit, height: HEIGHT * size.unit };
  });
  const boxes = placeCallouts(origin, reach, callouts, pieces, size);

  const arrow = ({ direction, chosen }: (typeof callouts)[number]) => {
    const [dx, dy] = WAYS[direction];
    const [from, neck, thick] = [0.45 * cell, reach - 11 * size.unit, 3 * size.unit];
    const outline = `M${from} ${-thick}H${neck}V${-2.7 * thick}L${reach} 0L${neck} ${2.7 * thick}V${thick}H${from}z`;
    const turned = `translate(${origin}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
    const look = chosen ? "chosen" : "";
    if (direction === "Stop")
      return <circle key={direction} class={look} cx={origin[0]} cy={origin[1]} r={0.52 * cell} />;
    return <path key={direction} class={look} d={outline} transform={turned} />;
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
          title={t.playFuture}
          aria-label={`${word(direction)} ${label}`}
          aria-disabled={!label}
          onClick={() => label && playFuture(index)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
