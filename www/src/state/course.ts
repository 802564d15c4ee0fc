// Opening the course's tests, and the mistakes that they reveal.
import type { Match, Showing } from "../engine";
import { attempt } from "./notice";
import { sceneWith } from "./sceneText";
import { open, type Visit } from "./screen";
import { withoutAnswers } from "./work/kinds";
import { scene } from "./world";

/** A test brings its own settings, so none of the present ones carry over. */
function openWith(fields: object, visit?: Visit): void {
  const { mode, log, practice, lab } = withoutAnswers(scene.value);
  attempt(() => open({ ...sceneWith(fields), mode, log, practice, lab: { ...lab, challenge: null } }, visit));
}

export function openTest({ source, options, moves }: Partial<Showing>, visit?: Visit): void {
  openWith({ source, options, moves }, visit);
}

export function openMatch({ mistakes, example }: Match, visit?: Visit): void {
  if (example) openWith({ source: example.source, rival: { mistakes }, view: { step: example.step } }, visit);
}
