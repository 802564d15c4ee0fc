// The keys, drops and pastes that work anywhere on the page.
import { advance, decision, goToDecision, switchPlaying } from "../state/game";
import { click } from "../state/lessons";
import { openTransfer } from "../state/opening";
import { dialog } from "../state/overlays";
import { presenting, switchPresenting } from "../state/preferences";
import { travel } from "../state/scenes";
import { seek, seekCut, solving, stepBy, stepOver } from "../state/steps";
import { look } from "../state/world";
import { zoomAll } from "./tree/camera";

const STEP_KEYS: Record<string, () => void> = {
  ArrowLeft: () => stepBy(-1),
  ArrowRight: () => stepBy(1),
  ShiftArrowLeft: () => seekCut(-1),
  ShiftArrowRight: () => seekCut(1),
  PageUp: () => click(-1),
  PageDown: () => click(1),
  Home: () => seek(0),
  End: () => seek(Number.POSITIVE_INFINITY),
  o: stepOver,
  " ": switchPlaying,
  "[": () => goToDecision(decision.value - 1),
  "]": advance,
};

const KEYS: Record<string, () => void> = {
  "+": () => zoomAll("in"),
  "=": () => zoomAll("in"),
  "-": () => zoomAll("out"),
  "0": () => zoomAll("fit"),
  t: () => document.querySelector<HTMLElement>("[role=tree]")?.focus(),
  Escape: () => look({ selected: null, peek: null }),
  f: switchPresenting,
  "?": () => {
    dialog.value = "keys";
  },
  Controlz: () => travel("past"),
  ControlZ: () => travel("future"),
  Controly: () => travel("future"),
};

export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input[type=text], input[type=number]");

/** Whether the focused control has its own use for a key. A clicker's keys are never its own. */
function belongsTo(target: Element, key: string): boolean {
  if (key.startsWith("Page")) return false;
  if (key === " ") return target.matches("button, input, select, textarea, summary");
  return isTyping(target) || (target.matches("input[type=range]") && /^(Arrow|Home|End)/.test(key));
}

function onKey(event: KeyboardEvent): void {
  const control = event.ctrlKey || event.metaKey;
  const key = `${control ? "Control" : event.shiftKey && event.key.startsWith("Arrow") ? "Shift" : ""}${event.key}`;
  const action = KEYS[key] ?? (solving.value ? undefined : STEP_KEYS[key]);
  const elsewhere = event.defaultPrevented || event.altKey || document.querySelector("dialog[open], .worksheet");
  if (!action || elsewhere || belongsTo(event.target as Element, key)) return;
  event.preventDefault();
  action();
}

export function listen(): void {
  addEventListener("keydown", onKey);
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
