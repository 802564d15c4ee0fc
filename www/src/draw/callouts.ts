// Where the values of a piece's moves go: each at the tip of its arrow, or as near as it can be without hiding anything.
import type { Direction } from "../engine";
import type { Point } from "./shapes";

/** By its centre, in pixels. */
export interface Box {
  at: Point;
  width: number;
  height: number;
}

/** On the screen, where y grows downward. Stop has no arrow, and takes the nearest spot that is left. */
export const WAYS: Record<Direction, Point> = {
  West: [-1, 0],
  East: [1, 0],
  North: [0, -1],
  South: [0, 1],
  Stop: [0, 0],
};
const NUDGES = [0, -0.55, 0.55, -1.1, 1.1, -1.65, 1.65];

function overlap(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 + 2 - Math.abs(a.at[0] - b.at[0]);
  const down = (a.height + b.height) / 2 + 2 - Math.abs(a.at[1] - b.at[1]);
  return Math.max(0, across) * Math.max(0, down);
}

const within = (value: number, margin: number, room: number): number =>
  Math.min(Math.max(value, margin), room - margin);

/** `reach` is the length of an arrow, and `pieces` must stay in sight. */
export function placeCallouts(
  origin: Point,
  reach: number,
  callouts: { direction: Direction; width: number; height: number }[],
  pieces: Box[],
  room: { width: number; height: number },
): Box[] {
  const along = ([dx, dy]: Point, across: number, down: number): Point => [
    origin[0] + dx * across,
    origin[1] + dy * down,
  ];
  const arrows = callouts.map(({ direction }): Box => {
    const way = WAYS[direction];
    return { at: along(way, reach / 2, reach / 2), width: way[0] ? reach : 10, height: way[1] ? reach : 10 };
  });
  const taken = [...pieces, ...arrows];
  const placed = new Map<Direction, Box>();
  for (const { direction, width, height } of callouts.toSorted(
    (a, b) => Number(a.direction === "Stop") - Number(b.direction === "Stop"),
  )) {
    const ideal = along(WAYS[direction], reach + width / 2 + 2, reach + height / 2 + 2);
    const spots = NUDGES.flatMap((across) =>
      NUDGES.map((down): Box => {
        const x = within(ideal[0] + across * width, width / 2 + 2, room.width);
        const y = within(ideal[1] + 1.3 * down * height, height / 2 + 2, room.height);
        return { at: [x, y], width, height };
      }),
    );
    const cost = (spot: Box) =>
      Math.hypot(spot.at[0] - ideal[0], spot.at[1] - ideal[1]) +
      taken.reduce((sum, other) => sum + overlap(spot, other), 0);
    const best = spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
    // Hiding another value counts double.
    taken.push(best, best);
    placed.set(direction, best);
  }
  return callouts.map(({ direction }) => placed.get(direction) as Box);
}
