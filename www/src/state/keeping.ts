// Start-up, the autosave of the screen, and recovery after a fault. Work itself is kept in `work/`.
import { effect } from "@preact/signals";
import { __wbg_reset_state, orRefusal, type Scene } from "../engine";
import { t } from "../words";
import { holdsScene, sceneInLink } from "./links";
import { attempt, notice } from "./notice";
import { returnTo } from "./returning";
import { sceneFrom, sceneText, sceneWith } from "./sceneText";
import { left, open, type Place } from "./screen";
import { type Area, embedded, store, stored } from "./storage";
import { undoSteps } from "./undo";
import { piecesIn } from "./work/holding";
import { keepWhole, markSeen, moveIn } from "./work/moving";
import { openShelf } from "./work/shelf";
import { look, rebuild, scene, show, wanted, world } from "./world";

const SAVE_DELAY = 250;
/** A second fault this soon means that the scene itself causes it. */
const RELAPSE_MILLISECONDS = 2000;

/** It is not saved again, so an idle tab never overwrites what another has saved since. */
let saved: Scene | undefined;
/** A newer version's autosave is left as it is, and so is an older one's until its work has been moved. */
let sparesAutosave = false;

/** Each tab keeps its own scene; a new tab takes up the latest. */
const autosave = () => stored("scene", "sessionStorage") ?? stored("scene");

function saveIn(areas: Area[]): void {
  const json = sceneText(wanted.value);
  for (const area of areas) if (store("scene", json, area)) markSeen("scene", json, area);
  saved = wanted.value;
}

function save(): void {
  if (embedded || wanted.value === saved) return;
  saveIn(sparesAutosave ? ["sessionStorage"] : ["sessionStorage", "localStorage"]);
}

function followLink(isInHistory: boolean): void {
  const link = location.hash;
  if (!holdsScene(link)) return;
  // From here on a reload must give the work in progress, not the link again.
  if (!embedded) history.replaceState(null, "", location.href.split("#")[0]);
  attempt(() => open(sceneInLink(link), { isInHistory }));
}

function showOpening(): void {
  show(sceneWith({}));
  look({ step: world.value.main.cutStep(1) ?? null });
  saved = scene.value;
}

function resume(json: string): void {
  const resumed = sceneFrom(json);
  // Its search may yet be refused or cancelled, and then the work is a click away.
  const [piece] = piecesIn(resumed);
  if (piece && !left.value) left.value = { scene: json, held: {}, piece: piece.id };
  show(resumed);
  if (scene.value === resumed && left.value?.scene === json) left.value = null;
  saveIn(["sessionStorage"]);
}

/** Reads the stored work, before anything is shown. */
export async function loadStored(): Promise<void> {
  await openShelf();
  const isNewer = orRefusal(() => sceneFrom(stored("scene") ?? ""))[1]?.cause.code === "newerScene";
  sparesAutosave = embedded || !(await moveIn()) || isNewer;
}

export function start(): void {
  showOpening();
  const json = embedded ? null : autosave();
  if (json) attempt(() => resume(json));
  followLink(true);
  undoSteps.value = { past: [], future: [] };
  addEventListener("hashchange", () => followLink(false));
  addEventListener("popstate", ({ state }: { state: Place | null }) => state && returnTo(state, { isInHistory: true }));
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
  rebuild(showOpening);
  notice.value = relapsed ? { text: () => t.setAside, error: true } : { text: () => t.recovered };
  if (relapsed) keepWhole(work);
  else attempt(() => show(work));
}
