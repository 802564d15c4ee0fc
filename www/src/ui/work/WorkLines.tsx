// Under the header: where the work went, and whether it can be kept.

import { left, workAway } from "../../state/away";
import { dialog } from "../../state/overlays";
import { presenting } from "../../state/preferences";
import { backToWork } from "../../state/returning";
import { embedded, unstored } from "../../state/storage";
import { nameOf } from "../../state/work/managing";
import { pieces, storeFails } from "../../state/work/store";
import { t } from "../../words";
import { downloadWork } from "../download";
import { Button } from "../fields";
import { IconButton } from "../icons";

export function StorageWarning() {
  if (!storeFails.value && unstored.value.length === 0) return null;
  const isOnlyTheCourse = !storeFails.value && unstored.value.every((name) => name.endsWith(" course"));
  return (
    <div role="alert" class="work-line row wrap problem">
      <p>{isOnlyTheCourse ? t.cannotSaveCourse : t.cannotSave}</p>
      <Button onClick={downloadWork}>{t.downloadWork}</Button>
    </div>
  );
}

function WorkAway() {
  const piece = workAway.value;
  if (!piece) return null;
  const dismiss = () => {
    left.value = null;
  };
  return (
    <div class="work-line row aside" aria-live="polite">
      <p>{t.workWent(nameOf(piece))}</p>
      <Button onClick={backToWork}>{t.backToWork}</Button>
      <IconButton icon="close" label={t.dismiss} onClick={dismiss} />
    </div>
  );
}

export function WorkLines() {
  // A slide or an embedded figure warns only once there is something to lose.
  const isBare = embedded || presenting.value;
  const warns = dialog.value !== "myWork" && (!isBare || pieces.value.length > 0);
  return (
    <>
      {warns && <StorageWarning />}
      {!isBare && <WorkAway />}
    </>
  );
}
