// Above a tree: its title, where there are two trees, and the tools for the selected node.

import type { ComponentChildren } from "preact";
import type { Shown } from "../../engine";
import { NodeTools } from "./NodeTools";

export function TreeStrip({ title, node }: { title: ComponentChildren; node: Shown | undefined }) {
  if (!title && !node) return null;
  return (
    <div class={`strip row ${title ? "" : "floating"}`}>
      {title && <h2 class="grow">{title}</h2>}
      {node && (
        <div class="tools row" key={String(node.path)}>
          <NodeTools node={node} />
        </div>
      )}
    </div>
  );
}
