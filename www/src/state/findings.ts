// What the last run of the student's code found, and which of its findings is chosen.
import { computed } from "@preact/signals";
import { STAMP } from "../../pkg-debugger/stamp.js";
import type { Scene } from "../engine";
import type { AgentReport, CodeFinding, DebugReport, FaultExample } from "../python/messages";
import { same } from "./same";
import { embedded, tabSignal } from "./storage";

export interface Run {
  /** The piece that was run, and its text at the time. */
  piece: string | undefined;
  code: string;
  report: DebugReport;
}

export type Replayed = CodeFinding & { example: FaultExample };

/** It outlives a reload, so that nothing need be run again unasked. Another build's verdicts are not this one's. */
export const lastRun = tabSignal<Run | null>(`run.${STAMP}`, null);
export const choice = tabSignal("finding", { agent: 0, finding: 0 });

export const chosenAgent = computed((): AgentReport | undefined => lastRun.value?.report.agents[choice.value.agent]);
export const chosenFinding = computed((): CodeFinding | undefined => chosenAgent.value?.findings[choice.value.finding]);

/** Those of the chosen finding, or else the one that kept the class from being judged. */
export const litLines = computed((): number[] => {
  const line = chosenAgent.value?.reason?.facts.line;
  return chosenFinding.value?.lines ?? (line ? [line] : []);
});

export const showsCode = ({ mode, panel }: Scene): boolean => mode === "autograder" && panel === "python" && !embedded;

/** The chosen finding, if the scene is at its example. */
export function findingIn(scene: Scene): Replayed | undefined {
  const finding = chosenFinding.peek();
  if (!showsCode(scene) || !finding?.example) return undefined;
  const { source, options, moves } = finding.example;
  const isAtItsTurn = scene.moves === moves && scene.ply === moves.split(" ").filter(Boolean).length;
  return scene.source === source && isAtItsTurn && same(scene.options, options) ? (finding as Replayed) : undefined;
}
