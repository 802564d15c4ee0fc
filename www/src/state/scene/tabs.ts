// Going from one tab or panel to another.

import { computed, signal } from "@preact/signals";
import { briefInfo, type Mode, nearestRival, type Panel, type Scene } from "../../engine";
import { tabSignal } from "../browser/storage";
import type { Change } from "../core/change";
import { action } from "../core/dispatch";
import { same } from "../core/same";
import { withGame } from "../core/session";
import { requested, type Screen } from "../core/state";
import { shownDocuments } from "../documents/open";
import { afterReplay } from "../play/replay";
import { beforeFinding, detourFrom } from "./detours";
import { BEFORE_SEARCH, showsCode } from "./scenes";
import { sceneWith } from "./sceneText";

/** More settings, while the scene's one panel is another. */
const settingsBeside = signal(false);

/** Whether the Autograder tab was last left at the code, and not at the log. */
const wasAtCode = tabSignal<boolean>("atCode", false);

export const showsSettings = computed(() => requested.value.panel === "settings" || settingsBeside.value);

const rivalFor = (scene: Scene) =>
  withGame(scene, (game) => nearestRival(game, { ...scene.options, agent: briefInfo(game).agent }) as Scene["rival"]);

function inMode(base: Scene, mode: Mode): Scene {
  const start = mode === "practice" ? BEFORE_SEARCH : {};
  // A mistake shown by the autograder is not a comparison that the user asked for, nor the other way round.
  const kept = base.rival.mistakes.length > 0 && mode !== base.mode ? sceneWith({}).rival : base.rival;
  const rival = mode === "compare" && same(kept, sceneWith({}).rival) ? rivalFor(base) : kept;
  const lab = { ...base.lab, challenge: null };
  const view = { ...base.view, ...start, peek: null };
  const panel = mode === "autograder" && (base.mode === mode ? showsCode(base) : wasAtCode.value) ? "python" : null;
  return { ...base, mode, rival, lab, view, panel, lesson: null };
}

/** With no work to return to, a finding stays on screen in the other tabs. */
function outsideAutograder(screen: Screen): Screen {
  if (screen.detour?.kind !== "finding") return screen;
  const before = beforeFinding(screen);
  const hasWork = shownDocuments(before).some(({ kind }) => kind !== "log" && kind !== "code");
  return hasWork || before.scene.moves ? before : { ...screen, detour: detourFrom(screen, "example", screen.scene) };
}

export const switchMode = action({ undo: "none", whilePending: true }, (state, mode: Mode) => {
  const after = () => {
    if (state.scene.mode === "autograder") wasAtCode.value = showsCode(state.scene);
    settingsBeside.value = false;
  };
  const { scene, open, detour } = mode === "autograder" ? state : outsideAutograder(state);
  return { scene: inMode(scene, mode), open, detour, notice: null, after };
});

/** Within the Autograder tab. What was found in one view does not stay on screen in the other. */
export function atCourseView(screen: Screen, view: "log" | "code"): Screen {
  const isThere = screen.scene.mode === "autograder" && showsCode(screen.scene) === (view === "code");
  const { scene, open, detour } = isThere ? screen : beforeFinding(screen);
  const panel = view === "code" ? "python" : null;
  return { scene: { ...scene, mode: "autograder", panel, lesson: null }, open, detour };
}

export const showCourseView = action({ undo: "none", whilePending: true }, (state, view: "log" | "code") => ({
  ...atCourseView(state, view),
  notice: null,
}));

export const showPanel = action({ undo: "none", whilePending: true }, (state, panel: Panel | null): Change => {
  const { scene, detour } = state;
  const keepsSettings = panel !== null && panel !== "settings" && showsSettings.value;
  const after = () => {
    settingsBeside.value = keepsSettings;
  };
  const endsReplay = panel === "tournament" && detour?.kind === "replay";
  return endsReplay
    ? { ...afterReplay(state, detour.from), after, notice: null }
    : { scene: { ...scene, panel }, after };
});

export function switchPanel(name: Panel): void {
  if (requested.value.panel !== name) showPanel(name);
  else showPanel(settingsBeside.value ? "settings" : null);
}

export function switchSettings(): void {
  const { panel } = requested.value;
  if (panel === null || panel === "settings") showPanel(showsSettings.value ? null : "settings");
  else settingsBeside.value = !settingsBeside.value;
}
