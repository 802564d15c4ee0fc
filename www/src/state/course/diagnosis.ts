// Diagnosing a log, and opening the course's tests and the mistakes that they reveal.

import { computed } from "@preact/signals";
import {
  type Diagnosis,
  type FailedTest,
  type GeneratedNodes,
  kindOf,
  type MistakeMatch,
  orRefusal,
} from "../../engine";
import { runInWorker } from "../../engine/background";
import { action } from "../core/dispatch";
import { same } from "../core/same";
import { requested, state } from "../core/state";
import { derived, watch } from "../core/tasks";
import { detourFrom } from "../scene/detours";
import { showsCode } from "../scene/scenes";
import { sceneWith } from "../scene/sceneText";
import { drawnScene } from "../search/shown";
import { courseFiles } from "./courseFiles";
import { sceneOfTest } from "./findings";

const TYPING_PAUSE = 200;

const showsLog = computed(() => requested.value.mode === "autograder" && !showsCode(requested.value));
const log = computed(() => requested.value.log);

export const testChecks = derived(
  () => (showsLog.value && courseFiles.value.length > 0 ? courseFiles.value : undefined),
  (files, control) => runInWorker("checkTests", [files], control),
).outcome;

export const diagnosis = derived(
  () => (showsLog.value && log.value.trim() ? { log: log.value, files: courseFiles.value } : undefined),
  ({ log, files }, control) => runInWorker("diagnoseLog", [log, files], control),
  TYPING_PAUSE,
).outcome;

/** The differing test that is on screen as the autograder ran it. */
export const shownFailure = computed((): FailedTest | undefined => {
  const { source, options, ply } = drawnScene.value;
  const failure = diagnosis.value.value?.failures.find((failure) => failure.source === source);
  return failure && ply === 0 && same(options, sceneWith({}).options) ? failure : undefined;
});

/** What the log proves takes the second tree's place, unless a mistake is being replayed there. */
export const shownGeneratedNodes = computed(() =>
  drawnScene.value.rival.mistakes.length === 0 ? shownFailure.value?.generatedNodes : undefined,
);

/** Whether the scene's game belongs beside the log. One that was merely left over from another tab does not. */
export const showsTest = computed((): boolean => {
  const { scene, detour } = state.value;
  const isOnScreen = ({ source }: { source: string }) => source === scene.source;
  return (
    scene.rival.mistakes.length > 0 ||
    // The user's own file, or a link's.
    (detour === null && orRefusal(() => kindOf(scene.source))[0] === "test") ||
    courseFiles.value.some(({ text }) => text === scene.source) ||
    (diagnosis.value.value?.failures.some(isOnScreen) ?? false) ||
    (testChecks.value.value?.some((test) => test.scene && isOnScreen(test.scene) && detour !== null) ?? false)
  );
});

export const firstDifference = ({ extra, missing }: GeneratedNodes): number[] | undefined => missing[0] ?? extra[0];

/** A tree that has to be folded is left open where the two searches differ. */
export function testOfFailure({ source, generatedNodes }: FailedTest): object {
  const difference = generatedNodes && firstDifference(generatedNodes);
  return { source, view: { opened: difference ? [difference.slice(0, -1)] : [] } };
}

export const testOfMatch = ({ mistakes, example }: MistakeMatch): object | null =>
  example && { source: example.source, rival: { mistakes }, view: { step: example.step } };

/** `fields` are those of its scene. */
export const openTest = action({ undo: "step", whilePending: true }, (state, fields: object) => {
  const scene = sceneOfTest(state.scene, fields);
  return { scene, detour: detourFrom(state, "example", scene), addsToHistory: true };
});

/** Nobody asked to see it, so it is no undo step, and the screen that it replaces comes back in the other tabs. */
const showFirstFinding = action({ undo: "none", whilePending: true }, (state, { matches, failures }: Diagnosis) => {
  // After a reload or an undo the scene already shows one, at the user's own step.
  if (failures.some(({ source }) => source === state.scene.source)) return undefined;
  const [fields] = [...matches.flatMap((match) => testOfMatch(match) ?? []), ...failures.map(testOfFailure)];
  const scene = fields && sceneOfTest(state.scene, fields);
  return scene && { scene, detour: detourFrom(state, "finding", scene) };
});

watch(() => diagnosis.value.value && showFirstFinding(diagnosis.value.value));
