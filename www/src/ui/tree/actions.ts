// What can be done to a node.
import { type Edit, editTree, type Figure, type Shown } from "../../engine";
import { attempt, notice } from "../../state/notice";
import { afresh, showUndoably } from "../../state/scenes";
import { switchCut } from "../../state/sheet";
import { solving } from "../../state/steps";
import { look, same, scene, world } from "../../state/world";

/** How near a pointer must be, in the figure's units. */
const NODE_REACH = 22;
const EDGE_REACH = 12;
/** A folded node can be pointed at by its wedge too. */
const WEDGE_HEIGHT = 80;

export const select = (path: number[] | null): void => look({ selected: path });

export function switchFold({ path, folded }: Shown): void {
  const { opened, closed } = scene.value.view;
  const without = (paths: number[][]) => paths.filter((other) => !same(other, path));
  look(
    folded
      ? { opened: [...opened, path], closed: without(closed) }
      : { opened: without(opened), closed: [...closed, path] },
  );
}

export function switchPeek(node: Shown): void {
  attempt(() => look({ peek: node.peeked ? null : node.path }));
}

export const canPeek = (node: Shown): boolean => node.status === "pruned" && !solving.value && !world.value.rival;

/** Enter, or a double click. */
export function activate(node: Shown): void {
  if (solving.value) switchCut(node.path);
  else if (canPeek(node) && !(node.peeked && node.folded)) switchPeek(node);
  else if (!node.leaf && !node.range) switchFold(node);
}

/** Edits the typed tree at `path`, and selects `then`. */
export function edit(path: number[], change: Edit, then: number[] = path): void {
  attempt(() => {
    const next = afresh({ ...scene.value, source: editTree(world.value.game, scene.value.source, path, change) });
    showUndoably({ ...next, view: { ...next.view, selected: then }, drafts: { ...next.drafts, tree: null } });
    notice.value = null;
  });
}

function nearest(figure: Figure, reach: number, distance: (node: Shown) => number): Shown | undefined {
  return figure.nodes.filter((node) => distance(node) <= reach).sort((a, b) => distance(a) - distance(b))[0];
}

export const nodeAt = (figure: Figure, [x, y]: [number, number]): Shown | undefined =>
  nearest(figure, NODE_REACH, (node) => {
    const down = node.folded ? Math.min(Math.max(y - node.y, 0), WEDGE_HEIGHT) : 0;
    return Math.hypot(node.x - x, node.y + down - y);
  });

/** The node at the lower end of the edge. */
export const edgeAt = (figure: Figure, [x, y]: [number, number]): Shown | undefined =>
  nearest(figure, EDGE_REACH, ({ edge }) => {
    if (!edge) return Number.POSITIVE_INFINITY;
    const [dx, dy] = [edge[2] - edge[0], edge[3] - edge[1]];
    const along = Math.min(1, Math.max(0, ((x - edge[0]) * dx + (y - edge[1]) * dy) / (dx * dx + dy * dy)));
    return Math.hypot(edge[0] + along * dx - x, edge[1] + along * dy - y);
  });
