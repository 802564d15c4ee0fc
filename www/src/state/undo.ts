// One list of all that can be taken back.
import { signal } from "@preact/signals";
import { attempt, notice } from "./notice";

/** Takes one thing back, and gives what does it again. */
export type Undo = () => Undo;

const MOST_STEPS = 200;
/** Keystrokes closer than this undo together. */
const BURST_MILLISECONDS = 800;

export const undoSteps = signal<{ past: Undo[]; future: Undo[] }>({ past: [], future: [] });
let lastGesture: object | undefined;

/** Whether the last step is of this gesture, which then adds no other. */
export const isUnderWay = (gesture: object | undefined): boolean => gesture !== undefined && gesture === lastGesture;

export function remember(undo: Undo, gesture?: object): void {
  undoSteps.value = { past: [...undoSteps.value.past.slice(1 - MOST_STEPS), undo], future: [] };
  lastGesture = gesture;
}

let burst = { field: "", at: 0 };

/** The gesture of a keystroke: the same one for as long as typing goes on in this field. */
export function typingIn(field: string, { anew = false } = {}): object {
  const now = performance.now();
  if (!anew && burst.field === field && now - burst.at < BURST_MILLISECONDS) burst.at = now;
  else burst = { field, at: now };
  return burst;
}

export function travel(from: "past" | "future"): void {
  const to = from === "past" ? "future" : "past";
  const steps = undoSteps.value;
  const step = steps[from].at(-1);
  if (!step) return;
  notice.value = null;
  lastGesture = undefined;
  const inverse = attempt(step);
  undoSteps.value = { ...steps, [from]: steps[from].slice(0, -1), [to]: inverse ? [...steps[to], inverse] : steps[to] };
}
