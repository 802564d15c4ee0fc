// What the last run of the student's code found, and which of its findings is chosen.

import { computed } from "@preact/signals";
import { STAMP } from "../../../pkg-debugger/stamp.js";
import type { Scene } from "../../engine";
import type { AgentReport, CodeFinding, DebugReport, FaultExample } from "../../python/messages";
import { embedded, setStored, storedData } from "../browser/storage";
import { same } from "../core/same";
import { type Screen, type State, state } from "../core/state";
import { watch } from "../core/tasks";
import { openDocument } from "../documents/open";
import { movesOf, showsCode, withoutAnswers } from "../scene/scenes";
import { sceneWith } from "../scene/sceneText";

export interface Run {
  /** The id of the document that was run, and its text at the time. */
  document: string;
  code: string;
  python2?: boolean;
  /** It is of a student in the class table, and lasts only while their code shows. */
  isOfClass?: boolean;
  report: DebugReport;
  /** The class that is chosen, and which of its findings. */
  agent: number;
  finding: number;
  /** The function, or the agent of another name, that is chosen in place of that class. */
  member?: string;
}

export type Replayed = CodeFinding & { example: FaultExample };

/** A run outlives a reload, so that nothing need be run again unasked. Another build's verdicts are not this one's. */
const KEY = `run.${STAMP}`;
export const storedRun = (): Run | null => (embedded ? null : ((storedData(KEY, "sessionStorage") as Run) ?? null));

/** What was found in one document is never shown beside another. */
export const runOf = (state: Screen & Pick<State, "run">): Run | null =>
  state.run && (state.run.isOfClass || state.run.document === openDocument(state, "code")?.id) ? state.run : null;

const agentOf = (run: Run | null): AgentReport | undefined => (run?.member ? undefined : run?.report.agents[run.agent]);
export const findingOf = (run: Run | null): CodeFinding | undefined => agentOf(run)?.findings[run?.finding ?? 0];

export const lastRun = computed(() => runOf(state.value));
export const chosenAgent = computed(() => agentOf(lastRun.value));
export const chosenFinding = computed(() => findingOf(lastRun.value));
export const chosenFunction = computed(() =>
  lastRun.value?.report.functions.find(({ name }) => name === lastRun.value?.member),
);
export const chosenFunctionFinding = computed(() => chosenFunction.value?.findings[lastRun.value?.finding ?? 0]);

watch(
  () => lastRun.value && !lastRun.value.isOfClass && setStored(KEY, JSON.stringify(lastRun.value), "sessionStorage"),
);

/** The lines of the chosen finding, or else the line that kept the class from being judged. */
export const litLines = computed((): number[] => {
  const line = (chosenAgent.value ?? chosenFunction.value)?.reason?.facts.line;
  return (chosenFinding.value ?? chosenFunctionFinding.value)?.lines ?? (line ? [line] : []);
});

/** A test brings its own settings, so none of the present ones carry over. */
export function sceneOfTest(present: Scene, fields: object): Scene {
  const { mode, log, practice, lab } = withoutAnswers(present);
  return { ...sceneWith(fields), mode, log, practice, lab: { ...lab, challenge: null } };
}

/** The game on which the student's code goes wrong, at the step where it does. */
export const sceneOfExample = (present: Scene, { source, options, moves, replay }: FaultExample): Scene =>
  sceneOfTest(present, {
    source,
    options,
    moves,
    ply: movesOf({ moves }).length,
    panel: "python",
    view: { step: replay.step },
  });

export const isAtExample = (scene: Scene, { source, options, moves }: FaultExample): boolean =>
  scene.source === source &&
  scene.moves === moves &&
  scene.ply === movesOf({ moves }).length &&
  same(scene.options, options);

/** The finding that is replayed beside the right search. */
export function replayedIn(state: Screen & Pick<State, "run">): Replayed | undefined {
  const finding = showsCode(state.scene) ? findingOf(runOf(state)) : undefined;
  return finding?.example ? (finding as Replayed) : undefined;
}
