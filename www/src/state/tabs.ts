// Going from one tab or panel to another.
import { computed, signal } from "@preact/signals";
import { type Mode, nearestRival, type Panel, type Scene } from "../engine";
import { loan } from "./away";
import { showsCode } from "./findings";
import { attempt, notice } from "./notice";
import { endLoan } from "./returning";
import { same } from "./same";
import { resetView, withFormula } from "./scenes";
import { sceneWith } from "./sceneText";
import { annotate, BEFORE_SEARCH, requested, scene, session, show } from "./session";
import { tabSignal } from "./storage";
import { heldIn, heldText, resumed } from "./work/holding";
import { KINDS } from "./work/kinds";

/** More settings, while the scene's one panel is another. */
const settingsBeside = signal(false);

/** Whether the Autograder tab was last left at the code, and not at the log. */
const wasAtCode = tabSignal("atCode", false);

export const showsSettings = computed(() => scene.value.panel === "settings" || settingsBeside.value);

function rivalFor({ options }: Scene): Scene["rival"] {
  const { game, info } = session.value;
  return nearestRival(game, { ...options, agent: options.agent ?? info.agent }) as Scene["rival"];
}

function inMode(base: Scene, mode: Mode): Scene {
  const start = mode === "practice" ? BEFORE_SEARCH : {};
  // A mistake shown by the autograder is not a comparison that the user asked for, nor the other way round.
  const kept = base.rival.mistakes.length > 0 && mode !== base.mode ? sceneWith({}).rival : base.rival;
  const rival = mode === "compare" && same(kept, sceneWith({}).rival) ? rivalFor(base) : kept;
  const log = mode === "autograder" ? base.log || (heldText("log") ?? "") : base.log;
  const lab = { ...base.lab, challenge: null };
  const view = { ...base.view, ...start, peek: null };
  const panel = mode === "autograder" && wasAtCode.value ? "python" : null;
  return resumed({ ...base, mode, rival, lab, log, view, panel, lesson: null });
}

export function switchMode(mode: Mode): void {
  const { log } = requested.value;
  if (requested.value.mode === "autograder") wasAtCode.value = showsCode(requested.value);
  notice.value = null;
  settingsBeside.value = false;
  if (loan.value?.to === "finding" && mode !== "autograder") endLoan((lent) => inMode({ ...lent, log }, mode));
  else attempt(() => show(inMode(requested.value, mode)));
}

/** Within the Autograder tab. What was found in one view does not stay on screen in the other. */
export function showCourseView(view: "log" | "code"): void {
  const now = requested.value;
  if (showsCode(now) === (view === "code")) return;
  const panel = view === "code" ? "python" : null;
  const log = now.log || (heldText("log") ?? "");
  const inView = (base: Scene): Scene => ({ ...base, mode: "autograder", panel, log, lesson: null });
  notice.value = null;
  if (loan.value?.to === "finding") endLoan(inView);
  else attempt(() => show(inView(session.value.finding ? sceneWith({}) : now)));
}

/** After a replay the tournament is as it was set up, but for a maze or a formula that has been edited since. */
function backToTournament(): void {
  const now = requested.value;
  const formula = heldIn(now, "formula") && KINDS.formula.made(now);
  endLoan((lent) => {
    const drafts = { ...lent.drafts, maze: now.drafts.maze };
    const onThisMaze =
      lent.source === now.source ? lent : resetView({ ...lent, source: now.source, moves: "", ply: 0 });
    return formula ? withFormula({ ...onThisMaze, drafts }, formula) : { ...onThisMaze, drafts };
  });
}

export function showPanel(panel: Panel | null): void {
  settingsBeside.value = showsSettings.value;
  if (panel === "tournament" && loan.value?.to === "replay") backToTournament();
  else annotate(() => ({ panel }));
}

export const switchPanel = (name: Panel): void => showPanel(scene.value.panel === name ? null : name);

export function switchSettings(): void {
  const opens = !showsSettings.value;
  const isBeside = scene.value.panel !== null && scene.value.panel !== "settings";
  settingsBeside.value = opens && isBeside;
  if (!isBeside) annotate(() => ({ panel: opens ? "settings" : null }));
}
