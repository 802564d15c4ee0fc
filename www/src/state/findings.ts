// What the last run of the student's code found, and which of its findings is chosen.
import { computed } from "@preact/signals";
import type { Scene } from "../engine";
import type { AgentReport, FaultExample, Finding, Report } from "../python/messages";
import { same } from "./same";
import { embedded, tabSignal } from "./storage";

export interface Run {
  /** The piece that was run, and its text at the time. */
  piece: string | undefined;
  code: string;
  report: Report;
}

export type Replayed = Finding & { example: FaultExample };

/** It outlives a reload, so that nothing need be run again unasked. */
export const lastRun = tabSignal<Run | null>("run", null);
export const choice = tabSignal("finding", { agent: 0, finding: 0 });

export const chosenAgent = computed((): AgentReport | undefined => lastRun.value?.report.agents[choice.value.agent]);
export const chosenFinding = computed(
  (): Finding | undefined => lastRun.value?.report.problem ?? chosenAgent.value?.findings[choice.value.finding],
);

export const showsCode = ({ mode, panel }: Scene): boolean => mode === "autograder" && panel === "python" && !embedded;

/** The chosen finding, if the scene is at its example. */
export function findingIn(scene: Scene): Replayed | undefined {
  const finding = chosenFinding.peek();
  if (!showsCode(scene) || !finding?.example) return undefined;
  const { source, options, moves } = finding.example;
  const isAtItsTurn = scene.moves === moves && scene.ply === moves.split(" ").filter(Boolean).length;
  return scene.source === source && isAtItsTurn && same(scene.options, options) ? (finding as Replayed) : undefined;
}
