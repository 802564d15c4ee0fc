// Imagined moves, drawn on a maze under its real pieces. The context counts in cells.

import type { Direction, MazePosition } from "../engine";
import { same } from "../state/core/same";
import type { Line, LineRole } from "../ui/board/diagram";
import { type Context, type Point, stroke } from "./shapes";

/** The maze is dark in either theme, so these are the dark theme's. */
const COLOURS: Record<LineRole, string> = { plan: "#ffd23f", best: "#46d68c", secured: "#cf9bff", searched: "#6fd0ff" };
/** Two lines lie this far apart, so that neither hides the other. */
const APART = 0.22;

function addArrowhead(path: Path2D, [x, y]: Point, [toX, toY]: Point): void {
  const angle = Math.atan2(toY - y, toX - x);
  for (const side of [-2.4, 2.4]) {
    path.moveTo(toX, toY);
    path.lineTo(toX + 0.28 * Math.cos(angle + side), toY + 0.28 * Math.sin(angle + side));
  }
}

/** A piece that stays where it is gets a ring. */
function wayAlong(strides: [Point, Point][]): Path2D {
  const path = new Path2D();
  for (const [[x, y], to] of strides) {
    const stays = same([x, y], to);
    path.moveTo(stays ? x + 0.52 : x, y);
    if (stays) path.arc(x, y, 0.52, 0, 2 * Math.PI);
    else path.lineTo(...to);
  }
  const last = strides.findLast(([from, to]) => !same(from, to));
  if (last) addArrowhead(path, ...last);
  return path;
}

/** In pixels. A toy maze has very large cells. */
const WIDEST = 8;

/** `share` is the width in cells, where that is not too wide. */
const widthOf = (context: Context, share: number): number =>
  Math.min(share, (WIDEST * devicePixelRatio) / context.getTransform().a);

export function drawLines(context: Context, lines: Line<MazePosition>[], upright: (point: Point) => Point): void {
  for (const [index, { role, end }] of lines.entries()) {
    const wayOf = (mover: number) =>
      wayAlong(end.trail.filter(({ agent }) => agent === mover).map(({ from, to }) => [upright(from), upright(to)]));
    const shift = APART * (index - (lines.length - 1) / 2);
    context.save();
    context.translate(shift, shift);
    context.globalAlpha = role === "plan" ? 0.75 : 1;
    stroke(context, wayOf(0), widthOf(context, 0.16), COLOURS[role]);
    context.setLineDash([0.08, 0.17]);
    // The ghosts' moves are drawn for one line at most, or they would hide the maze.
    if (role === "searched" || role === "best")
      for (let ghost = 1; ghost < end.agents.length; ghost++)
        stroke(context, wayOf(ghost), 0.65 * widthOf(context, 0.16), COLOURS[role]);
    context.restore();
  }
}

const WAYS: Record<Direction, Point> = { West: [-1, 0], East: [1, 0], North: [0, -1], South: [0, 1], Stop: [0, 0] };

export function drawHint(context: Context, [x, y]: Point, direction: Direction): void {
  const [dx, dy] = WAYS[direction];
  stroke(
    context,
    wayAlong([
      [
        [x, y],
        [x + dx, y + dy],
      ],
    ]),
    widthOf(context, 0.2),
    COLOURS.best,
  );
}
