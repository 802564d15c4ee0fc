import { computed } from "@preact/signals";
import { sideHidden } from "../../state/browser/preferences";
import { session } from "../../state/core/session";
import { boardOverlay } from "../../state/search/boardOverlay";
import { showsGrowth } from "../../state/search/comparison";
import { told } from "../../state/search/narrated";
import { mainSearch, selected } from "../../state/search/steps";
import { boardOf } from "../board/boards";
import { lineTo } from "../board/diagram";

const realPosition = computed(() => mainSearch.value.position([]));

/** The way to the node that the sentence is about. */
function pathOnScreen(): number[] {
  if (showsGrowth.value) return [];
  const { highlight } = boardOverlay.value;
  if (selected.value) return highlight.code === "variation" ? highlight.end : selected.value.path;
  return told.value[0]?.step.stack.at(-1)?.path ?? [];
}

/** The real position, in the corner. A typed tree is its own picture. */
export function SmallBoard() {
  const Diagram = boardOf(session.value.info.kind)?.Diagram;
  if (!Diagram || sideHidden.value) return null;
  return (
    <div class="board small-board">
      <Diagram position={realPosition.value} lines={[lineTo(mainSearch.value, pathOnScreen(), "searched")]} />
    </div>
  );
}
