// Opening the course's tests, and the mistakes that they reveal.
import type { Match, Scene, Showing } from "../engine";
import { attempt, notice } from "./notice";
import { showUndoably } from "./scenes";
import { sceneWith } from "./sceneText";
import { scene } from "./world";

/** A test brings its own settings, so none of the present ones carry over. */
function open(fields: object): void {
  const { mode, log, practice, lab }: Scene = scene.value;
  notice.value = null;
  attempt(() =>
    showUndoably({
      ...sceneWith(fields),
      mode,
      log,
      lab: { ...lab, challenge: null },
      practice: { ...practice, sheet: sceneWith({}).practice.sheet },
    }),
  );
}

export function openTest({ source, options, moves }: Partial<Showing>): void {
  open({ source, options, moves });
}

export function openMatch({ mistakes, example }: Match): void {
  if (example) open({ source: example.source, rival: { mistakes }, view: { step: example.step } });
}
