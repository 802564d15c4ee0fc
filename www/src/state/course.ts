// Opening the course's tests, and the mistakes that they reveal.
import { computed, signal } from "@preact/signals";
import type { CourseFile, Diagnosis, FailedTest, GeneratedNodes, MistakeMatch, TestScene } from "../engine";
import type { FaultExample } from "../python/messages";
import { courseFiles } from "./courseFiles";
import { showsCode } from "./findings";
import { attempt } from "./notice";
import { same } from "./same";
import { sceneWith } from "./sceneText";
import { open, type Visit } from "./screen";
import { scene } from "./session";
import { withoutAnswers } from "./work/kinds";

/** The last diagnosis, with what it was made from. */
export const diagnosed = signal<{ log: string; files: CourseFile[]; diagnosis: Diagnosis } | null>(null);

/** The differing test that is on screen as the autograder ran it. */
export const shownFailure = computed((): FailedTest | undefined => {
  const [{ mode, log, source, options, ply }, last] = [scene.value, diagnosed.value];
  if (mode !== "autograder" || showsCode(scene.value) || last?.log !== log || last.files !== courseFiles.value)
    return undefined;
  const failure = last.diagnosis.failures.find((failure) => failure.source === source);
  return failure && ply === 0 && same(options, sceneWith({}).options) ? failure : undefined;
});

/** What the log proves takes the second tree's place, unless a mistake is being replayed there. */
export const shownGeneratedNodes = computed(() =>
  scene.value.rival.mistakes.length === 0 ? shownFailure.value?.generatedNodes : undefined,
);

/** A test brings its own settings, so none of the present ones carry over. */
function openWith(fields: object, visit?: Visit): void {
  const { mode, log, practice, lab } = withoutAnswers(scene.value);
  attempt(() => open({ ...sceneWith(fields), mode, log, practice, lab: { ...lab, challenge: null } }, visit));
}

export function openTest({ source, options, moves }: TestScene): void {
  openWith({ source, options, moves });
}

export const firstDifference = ({ extra, missing }: GeneratedNodes): number[] | undefined => missing[0] ?? extra[0];

/** A tree that has to be folded is left open where the two searches differ. */
export function openFailure({ source, generatedNodes }: FailedTest, visit?: Visit): void {
  const difference = generatedNodes && firstDifference(generatedNodes);
  openWith({ source, view: { opened: difference ? [difference.slice(0, -1)] : [] } }, visit);
}

export function openMatch({ mistakes, example }: MistakeMatch, visit?: Visit): void {
  if (example) openWith({ source: example.source, rival: { mistakes }, view: { step: example.step } }, visit);
}

/** The game on which the student's code goes wrong, at the step where it does. */
export function openExample({ source, options, moves, replay }: FaultExample): void {
  const ply = moves.split(" ").filter(Boolean).length;
  openWith({ source, options, moves, ply, panel: "python", view: { step: replay.step } }, { borrower: "finding" });
}
