// Work that goes on in the background. A result that is no longer wanted is never delivered.

import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { TaskControl } from "../../engine/background";
import { report, wordFailure } from "./notice";

/** One job at a time: starting another aborts the last. */
export class Task {
  /** Null while there is no job. */
  readonly progress = signal<number | null>(null);
  private controller: AbortController | undefined;

  start<T>(job: (control: TaskControl) => Promise<T>, onDone: (value: T) => void, onFailure = report): void {
    this.controller?.abort();
    this.controller = new AbortController();
    const { signal } = this.controller;
    const onProgress = (progress: number) => {
      if (!signal.aborted) this.progress.value = progress;
    };
    const ending =
      <Outcome>(deliver: (outcome: Outcome) => void) =>
      (outcome: Outcome) =>
        batch(() => {
          if (signal.aborted) return;
          this.cancel();
          deliver(outcome);
        });
    onProgress(0);
    job({ signal, onProgress }).then(ending(onDone), ending(onFailure));
  }

  readonly cancel = (): void => {
    this.controller?.abort();
    this.progress.value = null;
  };
}

/** For a job whose result changes the scene that it was started from. Any other change of the scene aborts it. */
export const sceneTask = new Task();

export const hasStarted = signal(false);

/** An effect that runs once there is a scene. */
export function watch(run: () => unknown): void {
  effect(() => {
    const cleanUp = hasStarted.value && run();
    return typeof cleanUp === "function" ? () => cleanUp() : undefined;
  });
}

/** It is empty while there is no input. */
export interface Outcome<T> {
  value?: T;
  error?: unknown;
  /** Until the job ends. */
  progress?: number;
  isCancelled?: boolean;
}

export interface Derived<T> {
  outcome: ReadonlySignal<Outcome<T>>;
  cancel: () => void;
}

/** Like `computed`, for a job that takes time. It starts once `input` has stayed the same for `delay` milliseconds. */
export function derived<Input, T>(
  input: () => Input | undefined,
  job: (input: Input, control: TaskControl) => Promise<T>,
  delay = 0,
): Derived<T> {
  const [asked, task] = [computed(input), new Task()];
  const last = signal<{ input: Input | undefined; outcome: Outcome<T> } | null>(null);
  const end = (outcome: Outcome<T>) => {
    last.value = { input: asked.peek(), outcome };
  };
  const fail = (error: unknown) => {
    // Wording the error rethrows it if it is a bug of ours, so that the page recovers.
    wordFailure(error);
    end({ error });
  };
  const outcome = computed((): Outcome<T> => {
    if (asked.value === undefined) return {};
    return last.value?.input === asked.value ? last.value.outcome : { progress: task.progress.value ?? 0 };
  });
  watch(() => {
    const given = asked.value;
    // A job that was cancelled, or failed, is tried again when its input comes back.
    if (last.value && last.value.input !== given && !("value" in last.value.outcome)) last.value = null;
    if (given === undefined || last.value?.input === given) return;
    const start = () =>
      task.start(
        (control) => job(given, control),
        (value) => end({ value }),
        fail,
      );
    const timer = setTimeout(start, delay);
    return () => {
      clearTimeout(timer);
      task.cancel();
    };
  });
  return { outcome, cancel: () => end({ isCancelled: true }) };
}
