// What can be done to a node.
import { type Edit, editTree, type Shown } from "../../engine";
import { passOnScreen } from "../../state/maps";
import { attempt } from "../../state/notice";
import { same } from "../../state/same";
import { resetView } from "../../state/scenes";
import { change } from "../../state/screen";
import { requested, scene, session, setView, withReadingNotice } from "../../state/session";
import { switchCut } from "../../state/sheet";
import { solving } from "../../state/steps";

export const select = (path: number[] | null): void => setView({ selected: path });

export function switchFold({ path, folded }: Shown): void {
  const { opened, closed } = scene.value.view;
  const without = (paths: number[][]) => paths.filter((other) => !same(other, path));
  setView(
    folded
      ? { opened: [...opened, path], closed: without(closed) }
      : { opened: without(opened), closed: [...closed, path] },
  );
}

export function switchPeek(node: Shown): void {
  attempt(() => setView({ peek: node.peeked ? null : node.path }));
}

/** A peek goes to the full depth, so it would not fit a shallower pass. */
export function canPeek(node: Shown): boolean {
  const { rival, info } = session.value;
  const isAtFullDepth = (passOnScreen.value?.plies ?? info.plies) === info.plies;
  return node.status === "pruned" && !solving.value && !rival && isAtFullDepth;
}

/** Enter, or a double click. */
export function activate(node: Shown): void {
  if (solving.value) switchCut(node.path);
  else if (canPeek(node) && !(node.peeked && node.folded)) switchPeek(node);
  else if (!node.leaf && !node.range) switchFold(node);
}

/** Edits the typed tree at `path`, and selects `then`. */
export function edit(path: number[], how: Edit, then: number[] = path): void {
  const take = (source: string) => {
    const next = resetView({ ...scene.value, source });
    const drafts = { ...next.drafts, tree: null };
    // The canvas shows the last tree that could be read, so the unfinished text in the box is another piece.
    const startsAnew = next.drafts.tree !== null;
    change({ ...next, view: { ...next.view, selected: then }, drafts }, { edits: "tree", startsAnew });
  };
  // While a search is awaited, the canvas shows an older tree, and editing that would undo what came since.
  const isCurrent = () => requested.value.source === scene.value.source;
  withReadingNotice(
    scene.value.source,
    () => isCurrent() && take(editTree(session.value.game, scene.value.source, path, how)),
  );
}
