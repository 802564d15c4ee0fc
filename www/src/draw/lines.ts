// Imagined moves, drawn on a maze under its real pieces. The context counts in cells.

import type { Direction, MazePosition } from "../engine";
import { type Context, type Point, stroke } from "./shapes";

/** It has the colour that the tree and the sentence give to the same thing. A `plan` is drawn ahead of a game that plays. */
export type LineRole = "plan" | "best" | "secured" | "searched";

/** Imagined moves from the real position. */
export interface Line<Position> {
  role: LineRole;
  moves: string[];
  end: Position;
}

/** The maze is dark in either theme, so these are the dark theme's. */
const COLOURS: Record<LineRole, string> = { plan: "#ffd23f", best: "#46d68c", secured: "#cf9bff", searched: "#6fd0ff" };
/** Two lines lie this far apart, so that neither hides the other. */
const APART = 0.22;
/** The radius of the ring around a piece. */
const RING = 0.5;

function addArrowhead(path: Path2D, [x, y]: Point, [toX, toY]: Point, length: number): void {
  const angle = Math.atan2(toY - y, toX - x);
  for (const side of [-2.4, 2.4]) {
    path.moveTo(toX, toY);
    path.lineTo(toX + length * Math.cos(angle + side), toY + length * Math.sin(angle + side));
  }
}

const stays = ([from, to]: [Point, Point]): boolean => from[0] === to[0] && from[1] === to[1];

/** A piece that stays where it is gets a ring. */
function strokeWay(context: Context, strides: [Point, Point][], width: number, colour: string): void {
  const path = new Path2D();
  for (const stride of strides) {
    const [[x, y], to] = stride;
    path.moveTo(stays(stride) ? x + RING : x, y);
    if (stays(stride)) path.arc(x, y, RING, 0, 2 * Math.PI);
    else path.lineTo(...to);
  }
  const last = strides.findLast((stride) => !stays(stride));
  if (last) addArrowhead(path, ...last, 1.8 * width);
  stroke(context, path, width, colour);
}

/** In pixels. A toy maze has very large cells. */
const WIDEST = 7;

/** `share` is the width in cells, where that is not too wide. */
const widthOf = (context: Context, share: number): number =>
  Math.min(share, (WIDEST * devicePixelRatio) / context.getTransform().a);

export function drawLines(context: Context, lines: Line<MazePosition>[], upright: (point: Point) => Point): void {
  for (const [index, { role, end }] of lines.entries()) {
    const wayOf = (mover: number) =>
      end.trail
        .filter(({ agent }) => agent === mover)
        .map(({ from, to }): [Point, Point] => [upright(from), upright(to)]);
    const shift = APART * (index - (lines.length - 1) / 2);
    context.save();
    context.translate(shift, shift);
    context.globalAlpha = role === "plan" ? 0.75 : 1;
    strokeWay(context, wayOf(0), widthOf(context, 0.16), COLOURS[role]);
    context.setLineDash([0.08, 0.17]);
    // The ghosts' moves are drawn for one line at most, or they would hide the maze.
    if (role === "searched" || role === "best")
      for (let ghost = 1; ghost < end.agents.length; ghost++)
        strokeWay(context, wayOf(ghost), 0.65 * widthOf(context, 0.16), COLOURS[role]);
    context.restore();
  }
}

const WAYS: Record<Direction, Point> = { West: [-1, 0], East: [1, 0], North: [0, -1], South: [0, 1], Stop: [0, 0] };

export function drawHint(context: Context, [x, y]: Point, direction: Direction): void {
  const [dx, dy] = WAYS[direction];
  strokeWay(
    context,
    [
      [
        [x, y],
        [x + dx, y + dy],
      ],
    ],
    widthOf(context, 0.2),
    COLOURS.best,
  );
}
