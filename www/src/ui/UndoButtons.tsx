import { travel, undoSteps } from "../state/undo";
import { t } from "../words";
import { IconButton } from "./icons";

export function UndoButtons() {
  const { past, future } = undoSteps.value;
  return (
    <div class="row quiet undo">
      <IconButton icon="undo" label={t.undo} disabled={past.length === 0} onClick={() => travel("past")} />
      <IconButton icon="redo" label={t.redo} disabled={future.length === 0} onClick={() => travel("future")} />
    </div>
  );
}
