// Opening the course's tests, and the mistakes that they reveal.
import type { Match, Scene, Showing } from "../engine";
import { attempt, notice } from "./notice";
import { sceneWith, showUndoably } from "./scenes";
import { scene } from "./world";

export const shortPath = (path: string): string =>
  path
    .split("/")
    .slice(-2)
    .join("/")
    .replace(/\.test$/, "");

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

export function openTest({ source, moves = "", moveOrder, agent }: Partial<Showing>): void {
  open({ source, moves, options: { ...agent, moveOrder } });
}

export function openMatch({ mistakes, example }: Match): void {
  if (example) open({ source: example.source, rival: { mistakes }, view: { step: example.step } });
}
