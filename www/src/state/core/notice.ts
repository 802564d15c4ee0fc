import { signal } from "@preact/signals";
import type { Scene } from "../../engine";
import { isRefusal, type Rewrite } from "../../engine";
import { WorkerDied, WorkerForbidden } from "../../engine/background";
import { PythonDied } from "../../engine/players";
import type { PythonTrouble } from "../../engine/python";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";

export interface Notice {
  /** A function, so that it follows the language. */
  text: () => string;
  error?: boolean;
  /** The error that it words, and the scene that was refused with it. */
  cause?: unknown;
  refused?: Scene;
  /** For moves that were dropped. */
  offersUndo?: boolean;
  offer?: { label: () => string; take: () => void };
  /** For a text that is ambiguous. */
  choice?: { readings: Rewrite[]; take: (source: string) => void };
}

export const notice = signal<Notice | null>(null);

/** Throws again what is not bad input, a dead worker or a `PythonTrouble`. */
export function wordFailure(error: unknown): () => string {
  if (isRefusal(error)) return () => wordRefusal(error);
  if (error instanceof WorkerForbidden) return () => t.frame.workerForbidden;
  if (error instanceof PythonDied) return () => t.student.died;
  if (error instanceof WorkerDied) return () => t.frame.workerDied;
  if (typeof error === "string") return () => t.code.pythonTroubles[error as PythonTrouble];
  throw error;
}

/** For a file, which the browser may also fail to read. */
export function wordFileFailure(error: unknown): () => string {
  return error instanceof DOMException ? () => t.frame.unreadable : wordFailure(error);
}

export const noticeOf = (error: unknown): Notice => ({ text: wordFailure(error), error: true, cause: error });

/** Says why a file could not be used. */
export function reportIn(path: string | undefined, error: unknown, choice?: Notice["choice"]): void {
  const cause = wordFileFailure(error);
  notice.value = { text: () => (path ? `${path}: ${cause()}` : cause()), error: true, choice };
}

export function report(error: unknown): void {
  notice.value = noticeOf(error);
}
