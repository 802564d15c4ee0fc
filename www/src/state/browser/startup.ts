// Start-up, the browser's navigation, and recovery after a fault.

import { batch, signal } from "@preact/signals";
import { __wbg_reset_state, orRefusal, type Scene } from "../../engine";
import { carried } from "../../engine/lessonInFile";
import { t } from "../../words";
import { classViewOfEntry, showClass } from "../classroom/views";
import { restored } from "../core/change";
import { type Action, action, finishReading } from "../core/dispatch";
import { notice, report } from "../core/notice";
import { resetSession, session } from "../core/session";
import { type Screen, state } from "../core/state";
import { hasStarted, watch } from "../core/tasks";
import { storedRun } from "../course/findings";
import { versionOf } from "../documents/document";
import { withImports } from "../documents/importing";
import { type DocumentKind, sceneOfLesson } from "../documents/kinds";
import { importScene, migrate } from "../documents/migrate";
import { returnedTo } from "../documents/myWork";
import { documentsOf, openStore } from "../documents/store";
import { sceneVisited } from "../lesson/opening";
import { printout } from "../print/printout";
import { goHome } from "../scene/frontPage";
import { fallbacksOf } from "../scene/scenes";
import { sceneFrom, sceneWith } from "../scene/sceneText";
import { autosave, autosaved } from "./autosave";
import { arriveAtEntry } from "./history";
import { holdsScene, sceneInLink, takeKeptKinds } from "./links";
import { embedded, stored } from "./storage";

const SAVE_DELAY = 250;
/** A second fault this soon means that the scene itself causes it. */
const RELAPSE_MILLISECONDS = 2000;

/** It is not saved again for other tabs, so an idle tab never overwrites what another has saved since. */
let saved: Scene | undefined;
/** A newer version's autosave is left as it is, and so is an older one's until its work has been moved. */
let leavesAutosaveAlone = false;

function save(): void {
  const isNew = state.value.scene !== saved;
  if (embedded) return;
  // The front page is nobody's work, and homework may be another student's, so a new tab takes up neither.
  const { mode, lesson } = state.value.scene;
  const isForOtherTabs = isNew && !leavesAutosaveAlone && mode !== "home" && !lesson?.homework;
  autosave(state.value, isForOtherTabs ? ["sessionStorage", "localStorage"] : ["sessionStorage"]);
  saved = state.value.scene;
}

/** Starts over from the default scene. */
function reset(): void {
  resetSession();
  const empty = { undo: { past: [], future: [] }, closed: null };
  state.value = {
    ...(state.value ?? { ...empty, run: storedRun() }),
    scene: session.value.scene,
    open: {},
    detour: null,
  };
}

/** Its history entry is there already. */
const followLink = action(
  { undo: "step", whilePending: true, reads: (_, scene: Scene) => scene.source },
  (state, scene: Scene, kept: DocumentKind[]) => ({
    ...withImports(sceneVisited(state, scene), kept),
    addsToHistory: "already",
  }),
);

const returnTo = action(
  { undo: "step", whilePending: true, reads: (_, { scene }: Screen) => scene.source },
  (state, screen: Screen) => ({ ...returnedTo(state, screen), addsToHistory: "already" }),
);

/** The link is read first, since arriving at an entry takes it out of the address. */
function linkInAddress(): Action | undefined {
  if (!holdsScene(location.hash)) return undefined;
  const [scene, refusal] = orRefusal(() => sceneInLink(location.hash));
  if (refusal) report(refusal);
  return scene ? followLink.with(scene, takeKeptKinds()) : undefined;
}

function onNavigation(): void {
  printout.value = null;
  const follow = linkInAddress();
  const screen = arriveAtEntry(state.value);
  const inClass = classViewOfEntry();
  if (follow) follow();
  else if (inClass) showClass(inClass, "already");
  else if (screen) returnTo(screen);
}

/** Searches the screen that the state was given. */
const resume = action({ undo: "none", whilePending: true }, (state) => ({
  ...restored(state),
  fallbacks: [...fallbacksOf(state.scene), sceneWith({})],
}));

/** It is kept in My work, as a dropped one is, so that its reader can find it again. */
const carriedLesson = (): Action | undefined =>
  carried && followLink.with(sceneOfLesson(carried), carried.id || carried.homework || embedded ? [] : ["lesson"]);

/** Shows the address's link, or else the autosave, or else the lesson in this file, or else the front page. */
function showFirst(): void {
  reset();
  // A lesson's file takes up only what it has saved itself, in this tab.
  const [last, refusal] = embedded || (carried && !stored("scene", "sessionStorage")) ? [] : orRefusal(autosaved);
  if (refusal) report(refusal);
  const follow = linkInAddress();
  const screen = arriveAtEntry(last ?? undefined) ?? last;
  // In a new tab, the editor starts with the latest code.
  const [code] = stored("screen", "sessionStorage") ? [] : documentsOf("code").map(versionOf);
  const before = { ...state.value, ...screen, open: { code, ...screen?.open } };
  state.value = before;
  (follow ?? (screen ? undefined : carriedLesson()))?.();
  finishReading();
  if (state.value === before) {
    if (screen || embedded) resume();
    else goHome({ isFirst: true });
    saved = state.value.scene;
  }
  state.value = { ...state.value, undo: { past: [], future: [] } };
}

export async function start(): Promise<void> {
  await openStore();
  const isNewer = orRefusal(() => sceneFrom(stored("scene") ?? ""))[1]?.cause.code === "newerScene";
  leavesAutosaveAlone = embedded || Boolean(carried) || !(await migrate()) || isNewer;
  batch(() => {
    showFirst();
    hasStarted.value = true;
  });
  addEventListener("popstate", onNavigation);
  addEventListener("pagehide", save);
}

watch(() => {
  const timer = state.value && setTimeout(save, SAVE_DELAY);
  return () => clearTimeout(timer);
});

/** Whatever caused a fault may be a document, which is then not to be searched unasked. */
export const hasFaulted = signal(false);
let lastFault = Number.NEGATIVE_INFINITY;

/** Rebuilds the scene in a fresh wasm instance. */
export function recover(): void {
  const [work, now] = [state.value, performance.now()];
  const relapsed = now - lastFault < RELAPSE_MILLISECONDS;
  lastFault = now;
  __wbg_reset_state();
  batch(() => {
    hasFaulted.value = true;
    reset();
    if (relapsed) importScene(work.scene);
    else state.value = work;
    resume();
    saved = relapsed ? undefined : saved;
    notice.value = relapsed ? { text: () => t.frame.setAside, error: true } : { text: () => t.frame.recovered };
  });
}
