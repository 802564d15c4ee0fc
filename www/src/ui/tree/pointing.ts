// What lies under the pointer, in the figure's units.

import type { Point } from "../../draw/shapes";
import type { Figure, Mark, Role, Shown, Sprite } from "../../engine";
import { same } from "../../state/core/same";
import type { Blank } from "../../state/practice/sheet";

const NODE_REACH = 22;
const EDGE_REACH = 12;
/** Right of a node's centre, its answer or the line for it starts and ends here. */
const ANSWER_SPAN = [14, 60] as const;
const ANSWER_REACH = 15;

/** A curve is pointed at as this many straight pieces. */
const CURVE_PIECES = 8;

function alongCurve(controls: Point[]): Point[] {
  return Array.from({ length: CURVE_PIECES + 1 }, (_, piece) => {
    const [done, left] = [piece / CURVE_PIECES, 1 - piece / CURVE_PIECES];
    const weights = [left ** 3, 3 * left ** 2 * done, 3 * left * done ** 2, done ** 3];
    const blend = (axis: 0 | 1) => controls.reduce((sum, point, index) => sum + point[axis] * (weights[index] ?? 0), 0);
    return [blend(0), blend(1)];
  });
}

function pointsOf(mark: Mark): Point[] {
  if (mark.shape === "curve") return alongCurve(mark.points);
  return mark.shape === "path" ? mark.points : [[mark.x, mark.y]];
}

function distanceToLine([x, y]: Point, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const along = Math.min(1, Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(fromX + along * dx - x, fromY + along * dy - y);
}

function nearest<T>(things: T[], reach: number, distance: (thing: T) => number): T | undefined {
  return things.filter((thing) => distance(thing) <= reach).sort((a, b) => distance(a) - distance(b))[0];
}

/** The node whose sprite of this role is nearest. `line` gives the line that stands for such a sprite. */
function nodeBySprite(figure: Figure, role: Role, point: Point, reach: number, line: (points: Point[]) => Point[]) {
  const distance = ({ marks }: Sprite) => {
    const corners = line(marks.flatMap(pointsOf));
    return Math.min(...corners.slice(1).map((to, index) => distanceToLine(point, corners[index] as Point, to)));
  };
  const sprites = figure.sprites.filter((sprite) => sprite.role === role);
  const hit = nearest(sprites, reach, distance);
  return hit && figure.nodes.find(({ path }) => same(path, hit.path));
}

/** From a wedge's tip straight down, through its caption. */
const axis = (points: Point[]) => points.map(([, y]): Point => [points[0]?.[0] ?? 0, y]);

/** A folded node can be pointed at by its wedge too. */
export const nodeAt = (figure: Figure, point: Point): Shown | undefined =>
  nearest(figure.nodes, NODE_REACH, ({ x, y }) => Math.hypot(x - point[0], y - point[1])) ??
  nodeBySprite(figure, "wedge", point, NODE_REACH, axis);

/** The node at the lower end of the edge. */
export const edgeAt = (figure: Figure, point: Point): Shown | undefined =>
  nodeBySprite(figure, "edge", point, EDGE_REACH, (points) => points);

/** The place on a sheet for a node's value, its α or its β. */
export function blankAt(figure: Figure, [x, y]: Point): { node: Shown; blank: Blank } | undefined {
  for (const { role, path, marks } of figure.sprites) {
    const [chip] = marks;
    if (role !== "window" || chip?.shape !== "box") continue;
    const isInside = Math.abs(x - chip.x) <= chip.width / 2 + 2 && Math.abs(y - chip.y) <= chip.height / 2 + 2;
    const node = isInside && figure.nodes.find((node) => same(node.path, path));
    if (node) return { node, blank: x < chip.x ? "alpha" : "beta" };
  }
  const isOnAnswer = (node: Shown) =>
    !node.leaf && Math.abs(y - node.y) <= ANSWER_REACH && x - node.x >= ANSWER_SPAN[0] && x - node.x <= ANSWER_SPAN[1];
  const node = figure.nodes.find(isOnAnswer);
  return node && { node, blank: "value" };
}
