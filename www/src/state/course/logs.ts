// Putting another log in the box. The tree that was opened for the old one goes in the same step.

import { kindOf, orRefusal, type Scene } from "../../engine";
import { action } from "../core/dispatch";
import type { Screen } from "../core/state";
import { typed } from "../documents/typing";
import { beforeFinding } from "../scene/detours";
import { sceneWith } from "../scene/sceneText";
import { atCourseView } from "../scene/tabs";
import { isCode } from "./code";
import { courseFiles, fileOf } from "./courseFiles";
import { codeOpened } from "./debugging";

/** Whether the scene shows one of the course's tests that its log names. */
function showsNamedTest({ log, source }: Scene): boolean {
  const isNamed = (path: string) => log.includes(fileOf(path));
  return courseFiles.value.some(({ path, text }) => text === source && isNamed(path));
}

/** The Autograder tab with this log, over what was on screen before the old log's finding. */
export function withLogText(screen: Screen, log: string): Screen {
  const isNew = log !== screen.scene.log;
  const { scene, open, detour } = atCourseView(isNew ? beforeFinding(screen) : screen, "log");
  if (!isNew || !showsNamedTest(scene)) return { scene: { ...scene, log }, open, detour };
  return { scene: { ...sceneWith({}), mode: "autograder", log }, open: { log: open.log }, detour };
}

export const typeLog = action({ undo: "step", whilePending: true }, (state, text: string) => {
  const [screen, typing] = [withLogText(state, text), typed(state, "log", text)];
  return { ...screen, ...typing, open: { ...screen.open, ...typing.open }, edits: ["log"] };
});

/** The old log stays in My work. Code goes to its own editor. */
export const replaceLog = action(
  { undo: "step", whilePending: true, reads: (_, text: string) => text },
  (state, text: string) => {
    if (isCode(text)) return codeOpened(state, text);
    const screen = withLogText(state, text);
    return { ...screen, open: { ...screen.open, log: undefined }, edits: ["log"] };
  },
);

export const isALog = (text: string): boolean => orRefusal(() => kindOf(text))[0] === "log";
