// The way from one figure to the next. Nodes glide, and what the step does is seen to happen.
import type { Figure, Mark, Shown, Sprite, Step } from "../engine";
import type { Picture } from "./marks";
import type { Point } from "./shapes";

export const MOTION_MILLISECONDS = 420;
/** The share of that time in which nodes reach their places. */
const GLIDE = 0.6;
/** A cut's cross lands from this many times its size. */
const STAMP = 3;

const key = (path: number[]): string => path.join();
const eased = (share: number): number => 1 - (1 - Math.min(1, share)) ** 3;
const mixed = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

function moved(mark: Mark, move: (point: Point) => Point): Mark {
  if ("points" in mark) return { ...mark, points: mark.points.map(move) };
  const [x, y] = move([mark.x, mark.y]);
  return { ...mark, x, y };
}

const shifted = (marks: Mark[], [dx, dy]: Point): Mark[] =>
  marks.map((mark) => moved(mark, ([x, y]) => [x + dx, y + dy]));

function scaled(marks: Mark[], centre: Point, size: number): Mark[] {
  const grown = (mark: Mark): Mark =>
    mark.shape === "box"
      ? { ...mark, width: mark.width * size, height: mark.height * size, radius: mark.radius * size }
      : mark;
  return marks.map((mark) => moved(grown(mark), (point) => mixed(centre, point, size)));
}

export class Motion {
  private readonly nodes: Map<string, Shown>;
  /** How far from its place each node starts. */
  private readonly offsets = new Map<Shown, Point>();
  private readonly newcomers = new Set<Shown>();

  /** `places` are where nodes were last drawn, in this figure's units. `step` is there if it is to be acted out. */
  constructor(
    private readonly figure: Figure,
    places: Map<string, Point>,
    private readonly step: Step | undefined,
  ) {
    this.nodes = new Map(figure.nodes.map((node) => [key(node.path), node]));
    for (const node of figure.nodes) {
      const place = places.get(key(node.path));
      if (!place) this.newcomers.add(node);
      this.offsets.set(node, place ? [place[0] - node.x, place[1] - node.y] : this.offset(this.parentOf(node), 0));
    }
  }

  /** Where each node is, so that the next motion can start from there. */
  places(share: number): Map<string, Point> {
    const place = (node: Shown): Point => {
      const [dx, dy] = this.offset(node, share);
      return [node.x + dx, node.y + dy];
    };
    return new Map(Array.from(this.nodes, ([name, node]) => [name, place(node)]));
  }

  picture(share: number): Picture {
    if (share >= 1) return this.figure;
    const sprites = this.figure.sprites.map((sprite) => this.posed(sprite, share));
    return { ...this.figure, sprites: [...sprites, ...this.risingValue(share)] };
  }

  private parentOf(node: Shown): Shown | undefined {
    return this.figure.nodes[node.parent ?? -1];
  }

  private offset(node: Shown | undefined, share: number): Point {
    return mixed((node && this.offsets.get(node)) ?? [0, 0], [0, 0], eased(share / GLIDE));
  }

  private posed({ path, role, marks }: Sprite, share: number): Picture["sprites"][number] {
    const node = this.nodes.get(key(path)) as Shown;
    const parent = this.parentOf(node);
    const opacity = this.newcomers.has(node) ? eased(share / GLIDE) : 1;
    const own = this.offset(node, share);
    if (parent && (role === "edge" || role === "cut")) {
      const above = this.offset(parent, share);
      const stretched = ([x, y]: Point): Point => {
        const [dx, dy] = mixed(above, own, (y - parent.y) / (node.y - parent.y));
        return [x + dx, y + dy];
      };
      const [disc] = marks;
      if (role === "edge" || disc?.shape !== "box")
        return { marks: marks.map((mark) => moved(mark, stretched)), opacity };
      const isCutNow = this.step?.cut && key(this.step.cut.at.path) === key(parent.path);
      const [x, y] = stretched([disc.x, disc.y]);
      const size = isCutNow ? STAMP - (STAMP - 1) * share ** 2 : 1;
      return { marks: shifted(scaled(marks, [disc.x, disc.y], size), [x - disc.x, y - disc.y]), opacity };
    }
    const isHandedDown =
      role === "window" && this.step?.kind === "enter" && key(path) === key(this.step.stack.at(-1)?.path ?? []);
    if (parent && isHandedDown) {
      return { marks: shifted(marks, mixed([parent.x - node.x, parent.y - node.y], own, eased(share))) };
    }
    return { marks: shifted(marks, own), opacity };
  }

  /** A copy of the returning child's value, on its way up the edge. */
  private risingValue(share: number): Picture["sprites"] {
    const child = this.step?.child && this.nodes.get(key(this.step.child.path));
    const parent = child && this.parentOf(child);
    const label = this.figure.sprites.find(
      ({ role, path }) => role === "label" && child && key(path) === key(child.path),
    );
    const [text] = label?.marks ?? [];
    if (!child || !parent || text?.shape !== "text") return [];
    const [x, y] = mixed([child.x, child.y], [parent.x, parent.y], share * share * (3 - 2 * share));
    const pen = { stroke: text.colour, width: 1.5, fill: this.figure.paper };
    const width = text.size * (0.66 * text.text.length + 0.7);
    const token: Mark = { shape: "box", x, y, width, height: 1.4 * text.size, radius: 0.7 * text.size, pen };
    return [{ marks: [token, { ...text, x, y, anchor: "middle" }], opacity: Math.min(1, 6 * (1 - share)) }];
  }
}
