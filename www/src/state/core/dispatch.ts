// The one way to change the page.

import { batch, computed, signal, untracked } from "@preact/signals";
import { isLong, orRefusal, type Refusal, type Scene } from "../../engine";
import { t } from "../../words";
import { addHistoryEntry } from "../browser/history";
import { replayedIn } from "../course/findings";
import { closedDocument, saveSettings, shownDocuments } from "../documents/open";
import { saveDocuments } from "../documents/store";
import { heldToHomework } from "../homework/lock";
import { usesCode, withoutCode } from "../scene/members";
import { differsOnlyInView, movesOf } from "../scene/scenes";
import { type Change, leavingClass, outcomeOf } from "./change";
import { type Notice, notice, noticeOf, report } from "./notice";
import { same } from "./same";
import { isSearching, show } from "./session";
import { type State, screenOf, state } from "./state";
import { sceneTask } from "./tasks";
import { withinLastStep, withStep } from "./undoHistory";

interface Declaration<Args extends unknown[]> {
  /** Whether Undo takes it back as a step of its own. */
  undo: "step" | "none";
  /** An action that reads the session may not run while a search is pending, since the session is then stale. */
  whilePending: boolean;
  /** The text that it has to read. A long one pauses the page, so the page says so first. */
  reads?: (state: State, ...args: Args) => string;
  onRefusal?: (refusal: Refusal, ...args: Args) => void;
}

/** It may throw a refusal. Without a change, nothing happens. */
type Reducer<Args extends unknown[]> = (state: State, ...args: Args) => Change | undefined | false;

export interface Action<Args extends unknown[] = []> {
  (...args: Args): void;
  whilePending: boolean;
  /** The same action with its arguments given, for a control. */
  with(...args: Args): Action;
}

export function action<Args extends unknown[]>(
  declaration: NoInfer<Declaration<Args>>,
  reduce: Reducer<Args>,
): Action<Args> {
  const { whilePending } = declaration;
  const call = (...args: Args) => dispatch(declaration, reduce, args);
  const bind = (...args: Args): Action =>
    Object.assign(() => call(...args), { whilePending, with: () => bind(...args) });
  return Object.assign(call, { whilePending, with: bind });
}

/** The action that waits until the page has painted "Reading…". */
export const reading = signal<(() => void) | null>(null);
const PAINT_MILLISECONDS = 50;

export const isPending = computed(() => reading.value !== null || isSearching.value);

/** Whether a control that calls `handler` must be disabled. */
export const isBlocked = (handler: object): boolean =>
  "whilePending" in handler && !handler.whilePending && isPending.value;

export function finishReading(): void {
  const read = reading.peek();
  reading.value = null;
  read?.();
}

function dispatch<Args extends unknown[]>(declaration: Declaration<Args>, reduce: Reducer<Args>, args: Args): void {
  const perform = () => {
    const [, refusal] = orRefusal(() => {
      const asked = reduce(state.value, ...args);
      const change = asked && heldToHomework(state.value, asked);
      // Undo leads neither into homework nor out of it.
      if (change) apply(leavingClass(state.value, change), declaration.undo === "step" && change === asked);
    });
    if (refusal) (declaration.onRefusal ?? report)(refusal, ...args);
  };
  untracked(() =>
    batch(() => {
      if (isBlocked(declaration)) return;
      // Actions take effect in their order.
      finishReading();
      if (!isLong(declaration.reads?.(state.value, ...args))) return perform();
      reading.value = perform;
      setTimeout(() => reading.peek() === perform && batch(finishReading), PAINT_MILLISECONDS);
    }),
  );
}

/** Searches the change's scene, or the first of its fallbacks that is not refused. */
function firstAccepted(before: State, change: Change): ReturnType<typeof outcomeOf> & { refusal?: Refusal } {
  const { scene: asked = before.scene, fallbacks = [], run = before.run } = change;
  let refusal: Refusal | undefined;
  for (const candidate of [asked, ...(usesCode(asked) ? [withoutCode(asked)] : []), ...fallbacks]) {
    const { screen, updates } = outcomeOf(before, change, candidate);
    const [scene, problem] = orRefusal(() => show({ scene: screen.scene, finding: replayedIn({ ...screen, run }) }));
    if (scene) return { screen: { ...screen, scene }, updates, refusal };
    refusal ??= problem;
  }
  throw refusal;
}

function noticeOfDroppedMoves(before: Scene, next: Scene): Notice | null {
  const kept = movesOf(next);
  if (before.source !== next.source || movesOf(before).every((move, ply) => move === kept[ply])) return null;
  return {
    text: () => (next.ply === 0 && before.ply > 0 ? t.work.gameRestarted : t.work.laterMovesDropped),
    offersUndo: true,
  };
}

function apply(change: Change, isStep: boolean): void {
  const before = state.value;
  const { screen, updates, refusal } = firstAccepted(before, change);
  const changesScreen = change.scene !== undefined || change.open !== undefined;
  const { undo = before.undo, run = before.run, classView = before.classView } = change;
  const isRecorded = isStep && (changesScreen || updates.size > 0);
  const continued = !isStep && change.edits && updates.size > 0 ? withinLastStep(undo, before, updates) : undo;
  const history = isRecorded ? withStep(undo, changesScreen && before, updates, change.gesture) : continued;
  const isOnlyAView = differsOnlyInView(before.scene, screen.scene);
  // A step through the search closes nothing, and must be quick.
  const shown = isOnlyAView && !change.open && !change.arrival ? [] : shownDocuments(before);

  saveDocuments(updates);
  if (change.addsToHistory) saveSettings(before);
  if (!same(before.scene.options, screen.scene.options)) saveSettings(screen);
  const isOpening =
    Boolean(change.addsToHistory) || (screen.detour !== before.detour && screen.detour?.kind === "finding");
  const gone = change.undo || shown.length === 0 ? undefined : closedDocument(shown, before, screen, isOpening);
  const stillClosed = before.scene.mode === screen.scene.mode ? before.closed : null;
  const { closed = gone ? { id: gone.id, screen: screenOf(before) } : stillClosed } = change;
  state.value = { ...screen, undo: history, closed, run, classView };

  if (!isOnlyAView) sceneTask.cancel();
  if (change.addsToHistory === true) addHistoryEntry(before);
  if (change.notice !== undefined) notice.value = change.notice;
  else if (isStep)
    notice.value = change.addsToHistory || change.arrival ? null : noticeOfDroppedMoves(before.scene, screen.scene);
  // A text that is being typed has its problem shown under its box.
  if (refusal && !change.edits) notice.value = { ...noticeOf(refusal), refused: change.scene };
  change.after?.();
}
