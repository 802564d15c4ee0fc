// The class that is being marked. It is in memory alone, so that no link, autosave or store can hold a student's data.

import { signal } from "@preact/signals";
import type { HandIn } from "../../engine";
import type { Classroom } from "../../engine/classroom";
import type { CodeRow, InboxListing, Roster } from "../../python/messages";
import type { Dropped } from "../browser/dropping";

export interface Opened {
  /** All that has been brought so far. */
  files: Dropped[];
  /** The worker in which those are open. */
  room: Classroom;
  inbox: InboxListing;
}

export interface HomeworkClass extends Opened {
  kind: "homework";
  handIns: HandIn[];
}

export interface PythonClass extends Opened {
  kind: "python";
  /** One for each delivery, which is null until it is judged. */
  results: (CodeRow | null)[];
}

export const classroom = signal<HomeworkClass | PythonClass | null>(null);

export const roster = signal<Roster | undefined>(undefined);
