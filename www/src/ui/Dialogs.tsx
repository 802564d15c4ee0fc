import { dialog } from "../state/core/overlays";
import { t } from "../words";
import { AddToLesson } from "./authoring/AddToLesson";
import { Export } from "./Export";
import { Dialog } from "./fields";
import { Help } from "./Help";
import { Overview } from "./lessons/Overview";
import { Share } from "./Share";
import { QrCode } from "./sharing/QrCode";
import { BlockedWayOut } from "./WayOut";
import { MyWork } from "./work/MyWork";

function close(): void {
  dialog.value = null;
}

export function Dialogs() {
  const name = dialog.value;
  if (!name) return null;
  if (name === "qrCode") return <QrCode />;
  const Content = {
    myWork: MyWork,
    share: Share,
    export: Export,
    help: Help,
    overview: Overview,
    addToLesson: AddToLesson,
    openInFull: BlockedWayOut,
  }[name];
  return (
    <Dialog key={name} title={name === "myWork" ? t.work.myWork : t.frame[name]} onClose={close}>
      <Content />
    </Dialog>
  );
}
