// What can be done to a node.

import type { Shown } from "../../engine";
import { same } from "../../state/core/same";
import { session } from "../../state/core/session";
import { switchCut } from "../../state/practice/sheet";
import { passOnScreen } from "../../state/search/maps";
import { drawnScene } from "../../state/search/shown";
import { setView, solving } from "../../state/search/steps";

export const select = (path: number[] | null): void => setView({ selected: path });

export function switchFold({ path, folded }: Shown): void {
  const { opened, closed } = drawnScene.value.view;
  const without = (paths: number[][]) => paths.filter((other) => !same(other, path));
  setView(
    folded
      ? { opened: [...opened, path], closed: without(closed) }
      : { opened: without(opened), closed: [...closed, path] },
  );
}

export function switchPeek(node: Shown): void {
  setView({ peek: node.peeked ? null : node.path });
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
