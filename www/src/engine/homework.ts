// A gradebook is made in two steps. The engine marks the hand-ins, and the classroom worker puts names to them.

import type { Gradebook, Roster } from "../../pkg-debugger/prunelab.js";
import type { HandIn } from ".";
import { runInWorker, type TaskControl } from "./background";
import type { Classroom } from "./classroom";

/** `handIns` are those that `room` gave last. Progress is the number that are marked. */
export async function gradeHomework(
  room: Classroom,
  lesson: string,
  handIns: HandIn[],
  roster: Roster | undefined,
  control: TaskControl,
): Promise<Gradebook> {
  return room.call("gradebook", await runInWorker("markClass", [lesson, handIns], control), roster);
}
