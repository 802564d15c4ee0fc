// Judges a class's Python on all cores. Each file gets a new worker, which is ended at its first answer.

import type { CodeRow, CodeVersion, Coursework, Image, PoolReply, Request } from "../python/messages";
import type { Classroom } from "./classroom";
import { type PythonTrouble, startWorker } from "./python";
import { loadRuntime, type Runtime } from "./runtime";

/** For one file, which usually takes two. It is all that the command gives one by default. */
const SECONDS = 120;
/**
 * The limit is counted in ticks, so a tab that sleeps or stalls loses at most one. They are few, because a hidden tab
 * holds back a timer's later ticks for a minute each.
 */
const TICKS = 4;

/** A Python may take most of a gigabyte. Not every browser says how many the machine has. */
const workersAtOnce = (): number =>
  Math.min(navigator.hardwareConcurrency, Math.ceil((navigator as { deviceMemory?: number }).deviceMemory ?? 8));

/**
 * A Python that has run nobody's code, to start the others from. Its worker is kept until the signal aborts, since the
 * browser shares compiled wasm only while someone holds it. Each of the two halves the time.
 */
function makeImage(loaded: Runtime, signal: AbortSignal): Promise<Image> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = startWorker(loaded, { makeImage: loaded.payload });
    const end = (reason: unknown) => {
      worker.terminate();
      reject(reason);
    };
    signal.addEventListener("abort", () => end(signal.reason));
    worker.onmessage = ({ data }: MessageEvent<{ image: Image } | "died">) =>
      data === "died" ? end("cannotStart" satisfies PythonTrouble) : resolve(data.image);
    worker.onerror = (event) => {
      event.preventDefault();
      end("cannotStart" satisfies PythonTrouble);
    };
  });
}

/** Far more than any row takes. */
const LONGEST_ANSWER = 1 << 20;
const OUT_OF_TIME = Symbol();

/** The first message once the code runs, which may be the code's own. It is empty if that is no answer, or on a crash. */
function answerOf(worker: Worker, signal: AbortSignal): Promise<string | typeof OUT_OF_TIME> {
  let clock: ReturnType<typeof setInterval> | undefined;
  const done = new AbortController();
  return new Promise<string | typeof OUT_OF_TIME>((resolve, reject) => {
    const hear = (message?: unknown) => {
      const { judged } = Object(message);
      if (clock !== undefined)
        return resolve(typeof judged === "string" && judged.length < LONGEST_ANSWER ? judged : "");
      if (message !== ("started" satisfies PoolReply)) return reject("cannotStart" satisfies PythonTrouble);
      let ticks = 0;
      clock = setInterval(() => ++ticks === TICKS && resolve(OUT_OF_TIME), (1000 * SECONDS) / TICKS);
    };
    signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      hear();
    };
  }).finally(() => {
    clearInterval(clock);
    done.abort();
    worker.onmessage = null;
    worker.terminate();
  });
}

export interface ClassControl {
  signal: AbortSignal;
  onRow(delivery: number, row: CodeRow): void;
}

/**
 * `deliveries` are places in the room's open inbox. Each gets a row, whatever its code does. It is rejected with a
 * `PythonTrouble`, or the signal's reason.
 */
export async function judgeClass(
  room: Classroom,
  deliveries: number[],
  course: Coursework,
  { signal: cancelled, onRow }: ClassControl,
): Promise<void> {
  const loaded = await loadRuntime();
  cancelled.throwIfAborted();
  const ended = new AbortController();
  const { signal } = ended;
  cancelled.addEventListener("abort", () => ended.abort(cancelled.reason), { signal });
  let making: Promise<Image> | undefined;

  async function judge(version: CodeVersion) {
    making ??= makeImage(loaded, signal);
    const image = await making;
    signal.throwIfAborted();
    const worker = startWorker(loaded, { image });
    worker.postMessage({ version, course } satisfies Request);
    const answer = await answerOf(worker, signal);
    return answer === OUT_OF_TIME
      ? room.call("stoppedVersion", version, { code: "outOfTime", seconds: SECONDS })
      : room.call("checkedVersion", version, answer);
  }

  const waiting = deliveries.values();
  async function takeTurns(): Promise<void> {
    for (const delivery of waiting) {
      const { versions, problems } = await room.call("chooseCode", delivery);
      const row: CodeRow = { versions: [], problems };
      for (const version of versions) row.versions.push(await judge(version));
      signal.throwIfAborted();
      onRow(delivery, row);
    }
  }
  await Promise.all(Array.from({ length: workersAtOnce() }, takeTurns)).finally(() => ended.abort());
}
