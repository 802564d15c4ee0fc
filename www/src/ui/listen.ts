// What the page listens for wherever it happens.

import { openTransfer } from "../state/browser/files";
import { presenting } from "../state/browser/preferences";
import { embedded } from "../state/browser/storage";
import { notice } from "../state/core/notice";
import { dialog } from "../state/core/overlays";
import { redo, undo } from "../state/core/undo";
import { isHomework } from "../state/homework/current";
import { LOCKED } from "../state/homework/lock";
import { closePrintout, printout, printUnasked } from "../state/print/printout";
import { hasOwnUndo, isTyping, onKey } from "./keys";
import { listenToDeck } from "./revealJs";

function open(data: DataTransfer): void {
  if (isHomework.value) notice.value = LOCKED;
  else openTransfer(data);
}

export function listen(): void {
  addEventListener("keydown", onKey);
  if (embedded && parent !== window) listenToDeck();
  // Undo from a menu, or by shaking a phone.
  addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history") || isHomework.value || hasOwnUndo(event.target as Element)) return;
    event.preventDefault();
    if (event.inputType === "historyUndo") undo();
    else redo();
  });
  addEventListener("beforeprint", printUnasked);
  addEventListener("afterprint", () => printout.value?.isSynchronous && closePrintout());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || (isTyping(event.target) && event.dataTransfer.files.length === 0)) return;
    event.preventDefault();
    open(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    const isCovered = dialog.value !== "myWork" && document.querySelector("dialog[open]");
    if (event.clipboardData && !isTyping(event.target) && !isCovered) open(event.clipboardData);
  });
  document.addEventListener("fullscreenchange", () => {
    presenting.value = document.fullscreenElement !== null;
  });
}
