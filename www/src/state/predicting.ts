// Predict: the search moves on only by an answer, so nothing shows before it has been asked for.
import { batch, computed, signal } from "@preact/signals";
import { type Fault, judgePrediction, nextQuestion, type Prediction, type Search } from "../engine";
import { change } from "./screen";
import { pending, requested, scene } from "./session";
import { lastStep, mainSearch, seek, stepIndex } from "./steps";

const judged = signal<{ search: Search; step: number; faults: Fault[] } | null>(null);

/** What was wrong with the answer that led to the step on screen. */
export const feedback = computed(() => {
  const last = judged.value;
  return last?.search === mainSearch.value && last.step === stepIndex.value ? last.faults : null;
});

const upcoming = computed(() => nextQuestion(mainSearch.value, stepIndex.value));

/** The step that is being asked about. The one before it is on screen. */
export const question = computed(() =>
  !feedback.value && upcoming.value === stepIndex.value + 1 ? upcoming.value : undefined,
);

export const stage = computed(() => {
  if (stepIndex.value === 0 && upcoming.value !== undefined) return "start";
  if (stepIndex.value === lastStep.value) return "again";
  return upcoming.value === undefined ? "result" : "next";
});

export function answer(guess: Prediction): void {
  const [search, step] = [mainSearch.value, question.value];
  if (step === undefined || pending.value) return;
  const faults = judgePrediction(search, step, guess);
  const { practice, view } = scene.value;
  const tally = { asked: practice.asked + 1, right: practice.right + Number(faults.length === 0) };
  batch(() => {
    judged.value = { search, step, faults };
    change({ ...scene.value, view: { ...view, step, selected: null }, practice: { ...practice, ...tally } });
  });
}

function goTo(step: number): void {
  batch(() => {
    judged.value = null;
    seek(step);
  });
}

/** To the next question, or after the last one to the result. */
export function proceed(): void {
  if (question.value === undefined) goTo(upcoming.value === undefined ? lastStep.value : upcoming.value - 1);
}

export const startAgain = (): void => goTo(0);

export function resetTally(): void {
  change({ ...requested.value, practice: { ...requested.value.practice, asked: 0, right: 0 } });
}
