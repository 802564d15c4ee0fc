// What the page and the Python worker say to each other.
import type { CourseFile, DebugReport } from "../../pkg-debugger/prunelab.js";

export type * from "../../pkg-debugger/prunelab.js";

/** Each gzipped, in base64. */
export type Payload = Record<"judge" | "python" | "library", string>;

export interface Job {
  code: string;
  files: CourseFile[];
  /** Among the files, that of the course's modules. */
  folder: string | undefined;
  /** With it, the course's autograder is run in place of the debugger. */
  question?: string;
}

/** A module that the autograder was let go on without. */
export interface MissingModule {
  name: string;
  isUsed: boolean;
}

export type Request = { payload: Payload } | { job: Job };

/** A worker does one job. It has `started` when Python is up and the job begins. */
export type Reply =
  "started" | "died" | { printed: string } | { missing: MissingModule } | { report: DebugReport | null };
