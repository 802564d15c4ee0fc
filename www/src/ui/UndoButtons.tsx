import { computed } from "@preact/signals";
import { state } from "../state/core/state";
import { redo, undo } from "../state/core/undo";
import { t } from "../words";
import { IconButton } from "./icons";

const undoHistory = computed(() => state.value.undo);

export function UndoButtons() {
  const { past, future } = undoHistory.value;
  return (
    <div class="row quiet undo">
      <IconButton icon="undo" label={t.frame.undo} disabled={past.length === 0} onClick={undo} />
      <IconButton icon="redo" label={t.frame.redo} disabled={future.length === 0} onClick={redo} />
    </div>
  );
}
