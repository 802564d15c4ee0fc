// Start-up, autosave, and recovery after a fault.
import { effect } from "@preact/signals";
import { __wbg_reset_state, orRefusal, type Scene } from "../engine";
import { t } from "../words";
import { holdsScene, sceneInLink } from "./links";
import { attempt, notice, report } from "./notice";
import { embedded } from "./preferences";
import { same } from "./same";
import { showUndoably } from "./scenes";
import { sceneFrom, sceneText, sceneWith } from "./sceneText";
import { store, stored } from "./storage";
import { look, pending, rebuild, scene, show, wanted, world } from "./world";

const SAVE_DELAY = 250;
/** A second fault this soon means that the scene itself causes it. */
const RELAPSE_MILLISECONDS = 2000;

/** Nothing is saved until the scene is no longer this one. */
let untouched: Scene | undefined;
/** A newer version's autosave is left as it is. */
let sparesAutosave = false;
let warned = false;

/** Each tab keeps its own scene; a new tab takes up the latest. */
const autosave = () => stored("scene", "sessionStorage") ?? stored("scene");

function save(): void {
  if (embedded || wanted.value === untouched) return;
  const json = sceneText(wanted.value);
  const kept = [store("scene", json, "sessionStorage"), sparesAutosave || store("scene", json)];
  if (kept.includes(false) && !warned) notice.value = { text: () => t.cannotSave, error: true };
  warned = kept.includes(false);
}

export const hasEarlierWork = (): boolean => stored("earlier") !== null;

export function restoreEarlierWork(): void {
  attempt(() => replaceWork(sceneFrom(stored("earlier") ?? "")));
}

/** Opens a scene from outside, and sets aside the one that it replaces. */
export function replaceWork(next: Scene): void {
  const earlier = wanted.value === untouched ? autosave() : sceneText(wanted.value);
  showUndoably(next);
  notice.value = null;
  if (earlier && !embedded && !same(orRefusal(() => sceneFrom(earlier))[0], next)) store("earlier", earlier);
}

/** Whether the address held a scene that could be opened. */
function followLink(): boolean {
  if (!holdsScene(location.hash)) return false;
  const [, refusal] = orRefusal(() => replaceWork(sceneInLink(location.hash)));
  if (refusal) report(refusal);
  // From here on a reload must give the work in progress, not the link again.
  if (!embedded) history.replaceState(null, "", location.href.split("#")[0]);
  return !refusal;
}

function showOpening(): void {
  show(sceneWith({}));
  look({ step: world.value.main.cutStep(1) ?? null });
  untouched = scene.value;
}

function resume(json: string): void {
  const [, refusal] = orRefusal(() => show(sceneFrom(json)));
  if (refusal) report(refusal);
  // A search that is still running may yet be cancelled.
  if (refusal || pending.value) store("earlier", json);
}

export function start(): void {
  showOpening();
  sparesAutosave = orRefusal(() => sceneFrom(stored("scene") ?? ""))[1]?.cause.code === "newerScene";
  const saved = embedded ? null : autosave();
  if (!followLink() && saved) resume(saved);
  addEventListener("hashchange", followLink);
  addEventListener("pagehide", save);
  effect(() => {
    const timer = wanted.value && setTimeout(save, SAVE_DELAY);
    return () => clearTimeout(timer);
  });
}

let lastFault = Number.NEGATIVE_INFINITY;

/** Rebuilds the scene in a fresh wasm instance. */
export function recover(): void {
  const [work, now] = [wanted.value, performance.now()];
  const relapsed = now - lastFault < RELAPSE_MILLISECONDS;
  lastFault = now;
  __wbg_reset_state();
  if (work !== untouched) store("earlier", sceneText(work));
  rebuild(showOpening);
  const offer = { label: () => t.earlierWork, take: restoreEarlierWork };
  notice.value = relapsed ? { text: () => t.setAside, error: true, offer } : { text: () => t.recovered };
  if (!relapsed) attempt(() => show(work));
}
