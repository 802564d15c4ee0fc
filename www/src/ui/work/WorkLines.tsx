// Under the header: where the work went, and whether it can be kept.

import { presenting } from "../../state/browser/preferences";
import { embedded, unstored } from "../../state/browser/storage";
import { dialog } from "../../state/core/overlays";
import { backToWork, closedWork, dismissClosedWork, nameOf } from "../../state/documents/myWork";
import { documents, storeFault } from "../../state/documents/store";
import { t } from "../../words";
import { downloadWork } from "../download";
import { Button } from "../fields";
import { IconButton } from "../icons";
import { WayOut } from "../WayOut";

export function StorageWarning() {
  const fault = storeFault.value;
  if (!fault && unstored.value.length === 0) return null;
  const isOnlyTheCourse = !fault && unstored.value.every((name) => name.endsWith(" course"));
  return (
    <div role="alert" class="work-line row wrap problem">
      <p>{fault?.isOutdated ? t.work.storeOutdated : isOnlyTheCourse ? t.work.cannotSaveCourse : t.work.cannotSave}</p>
      {embedded ? <WayOut /> : <Button onClick={downloadWork}>{t.work.downloadWork}</Button>}
    </div>
  );
}

function ClosedWork() {
  const document = closedWork.value;
  if (!document) return null;
  return (
    <div key={document.id} class="work-line kept row aside" aria-live="polite">
      <p>{t.work.workWent(nameOf(document))}</p>
      <Button onClick={backToWork}>{t.work.backToWork}</Button>
      <IconButton icon="close" label={t.work.dismiss} onClick={dismissClosedWork} />
    </div>
  );
}

export function WorkLines() {
  // A slide or an embedded figure warns only once there is something to lose.
  const isBare = embedded || presenting.value;
  const warns = dialog.value !== "myWork" && (!isBare || documents.value.length > 0);
  return (
    <>
      {warns && <StorageWarning />}
      {!isBare && <ClosedWork />}
    </>
  );
}
