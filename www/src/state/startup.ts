// Start-up, the autosave of the screen, and recovery after a fault. Work itself is kept in `work/`.
import { effect, signal } from "@preact/signals";
import { __wbg_reset_state, orRefusal, type Scene } from "../engine";
import { t } from "../words";
import { savedScene, saveScene } from "./autosave";
import { left, type Place, placeOf } from "./away";
import { holdsScene, sceneInLink } from "./links";
import { attempt, notice, report } from "./notice";
import { worksheet } from "./overlays";
import { returnTo } from "./returning";
import { sceneFrom, sceneWith } from "./sceneText";
import { open } from "./screen";
import { pending, rebuild, requested, scene, session, setView, show } from "./session";
import { type Area, embedded, stored } from "./storage";
import { undoSteps } from "./undo";
import { foremost, holdAllIn, piecesIn } from "./work/holding";
import { importScene } from "./work/importScene";
import { migrate } from "./work/migrate";
import { openStore } from "./work/store";

const SAVE_DELAY = 250;
/** A second fault this soon means that the scene itself causes it. */
const RELAPSE_MILLISECONDS = 2000;

/** It is not saved again, so an idle tab never overwrites what another has saved since. */
let saved: Scene | undefined;
/** A newer version's autosave is left as it is, and so is an older one's until its work has been moved. */
let sparesAutosave = false;

function saveIn(areas: Area[]): void {
  saveScene(requested.value, areas);
  saved = requested.value;
}

function save(): void {
  if (embedded || requested.value === saved) return;
  saveIn(sparesAutosave ? ["sessionStorage"] : ["sessionStorage", "localStorage"]);
}

/** Whether the address held a scene that could be opened. */
function followLink(isInHistory: boolean): boolean {
  const link = location.hash;
  if (!holdsScene(link)) return false;
  // From here on a reload must give the work in progress, not the link again.
  if (!embedded) history.replaceState(null, "", location.href.split("#")[0]);
  const [, refusal] = orRefusal(() => open(sceneInLink(link), { isForeign: true, isInHistory }));
  if (refusal) report(refusal);
  return !refusal;
}

function showOpening(): void {
  show(sceneWith({}));
  setView({ step: session.value.main.cutStep(1) ?? null });
  saved = scene.value;
}

/** Shows the address's link, or else the autosave. Where the autosave does not show, its work is a click away. */
function showFirst(): void {
  const [last, refusal] = embedded ? [] : orRefusal(savedScene);
  const piece = last && foremost(piecesIn(last), last);
  const place = piece && placeOf(last, piece);
  const isLinked = followLink(true);
  if (!isLinked && refusal) report(refusal);
  if (!isLinked && last) {
    // A tab that is reloaded still knows what it holds.
    if (!stored("scene", "sessionStorage")) holdAllIn(last);
    attempt(() => show(last));
    if (requested.value === last) saveIn(["sessionStorage"]);
  }
  if (place && (pending.value || scene.value !== last)) left.value = place;
}

/** Reads the stored work, before anything is shown. */
export async function loadStored(): Promise<void> {
  await openStore();
  const isNewer = orRefusal(() => sceneFrom(stored("scene") ?? ""))[1]?.cause.code === "newerScene";
  sparesAutosave = embedded || !(await migrate()) || isNewer;
}

export function start(): void {
  showOpening();
  showFirst();
  undoSteps.value = { past: [], future: [] };
  addEventListener("hashchange", () => followLink(false));
  addEventListener("popstate", ({ state }: { state: Place | null }) => {
    worksheet.value = null;
    if (state) returnTo(state, { isInHistory: true });
  });
  addEventListener("pagehide", save);
  effect(() => {
    const timer = requested.value && setTimeout(save, SAVE_DELAY);
    return () => clearTimeout(timer);
  });
}

/** Whatever caused a fault may be a piece of work, which is then not to be searched unasked. */
export const hasFaulted = signal(false);
let lastFault = Number.NEGATIVE_INFINITY;

/** Rebuilds the scene in a fresh wasm instance. */
export function recover(): void {
  const [work, now] = [requested.value, performance.now()];
  const relapsed = now - lastFault < RELAPSE_MILLISECONDS;
  lastFault = now;
  hasFaulted.value = true;
  __wbg_reset_state();
  rebuild(showOpening);
  notice.value = relapsed ? { text: () => t.setAside, error: true } : { text: () => t.recovered };
  if (relapsed) importScene(work);
  else attempt(() => show(work));
}
