// What the page listens for wherever it happens.
import { openTransfer } from "../state/opening";
import { presenting } from "../state/preferences";
import { travel } from "../state/undo";
import { hasOwnUndo, isTyping, onKey } from "./keys";

export function listen(): void {
  addEventListener("keydown", onKey);
  // Undo from a menu, or by shaking a phone.
  addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history") || hasOwnUndo(event.target as Element)) return;
    event.preventDefault();
    travel(event.inputType === "historyUndo" ? "past" : "future");
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || (isTyping(event.target) && event.dataTransfer.files.length === 0)) return;
    event.preventDefault();
    openTransfer(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (event.clipboardData && !isTyping(event.target)) openTransfer(event.clipboardData);
  });
  document.addEventListener("fullscreenchange", () => {
    presenting.value = document.fullscreenElement !== null;
  });
}
