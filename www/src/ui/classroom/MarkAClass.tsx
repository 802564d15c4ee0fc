import { embedded } from "../../state/browser/storage";
import { showTable } from "../../state/classroom/views";
import { t } from "../../words";
import { Button } from "../fields";

export function MarkAClass() {
  return embedded ? null : (
    <Button plain onClick={showTable}>
      {t.classroom.markAClass}
    </Button>
  );
}
