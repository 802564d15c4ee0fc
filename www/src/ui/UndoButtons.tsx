import { travel, undoStack } from "../state/scenes";
import { t } from "../words";
import { IconButton } from "./icons";

export function UndoButtons() {
  return (
    <>
      <IconButton
        icon="undo"
        label={t.undo}
        disabled={undoStack.value.past.length === 0}
        onClick={() => travel("past")}
      />
      <IconButton
        icon="redo"
        label={t.redo}
        disabled={undoStack.value.future.length === 0}
        onClick={() => travel("future")}
      />
    </>
  );
}
