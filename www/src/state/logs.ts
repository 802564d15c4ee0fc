// Putting another log in the box. The tree that was opened for the old one goes in the same step.
import { kindOf, orRefusal, type Scene } from "../engine";
import { loan } from "./away";
import { courseFiles } from "./courseFiles";
import { attempt } from "./notice";
import { sceneFrom, sceneWith } from "./sceneText";
import { type Change, change } from "./screen";
import { requested } from "./session";
import { typed } from "./typing";

/** Whether the scene shows a test that its log names, or one that a finding has put there. */
function showsFinding({ log, source }: Scene): boolean {
  const isNamed = (path: string) => log.includes(path.slice(path.lastIndexOf("/") + 1));
  if (loan.value?.to === "finding" && kindOf(source) === "test") return true;
  return courseFiles.value.some(({ path, text }) => text === source && isNamed(path));
}

/** The Autograder tab with this log, over what was on screen before the old log's finding. */
export function withLog(log: string): Scene {
  const now = requested.value;
  const lent = loan.value?.to === "finding" ? loan.value.from.scene : undefined;
  const before = () => (lent ? sceneFrom(lent) : sceneWith({}));
  return {
    ...(log !== now.log && showsFinding(now) ? before() : now),
    mode: "autograder",
    panel: null,
    log,
    lesson: null,
  };
}

function changeLog(log: string, how: Change): void {
  attempt(() => change(withLog(log), how));
}

export const typeLog = (text: string): void => changeLog(text, typed("log", text));

/** The old log stays in My work. */
export const replaceLog = (text: string): void => changeLog(text, { edits: "log", startsAnew: true });

export const isALog = (text: string): boolean => orRefusal(() => kindOf(text))[0] === "log";
