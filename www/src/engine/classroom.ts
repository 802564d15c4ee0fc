// The page's side of the classroom worker, which reads a class's files and runs any export of the second wasm.
import { toBase64 } from "js-base64";
import type { Answer, Call, Exports } from "../python/classroomWorker";
import type { PythonTrouble } from "./python";
import { loadRuntime } from "./runtime";

type Name = { [Key in keyof Exports]: Exports[Key] extends (...args: never) => unknown ? Key : never }[keyof Exports];

/** It keeps what its calls leave in the wasm, such as the open inbox. */
export interface Classroom {
  /** Calls are answered in order. It is rejected with a refusal, a `PythonTrouble` or the signal's reason. */
  call<Called extends Name>(name: Called, ...args: Parameters<Exports[Called]>): Promise<ReturnType<Exports[Called]>>;
  close(): void;
}

/** The worker lasts until it is closed or the signal aborts. */
export async function openClassroom(signal: AbortSignal): Promise<Classroom> {
  const { classroom: script, payload } = await loadRuntime();
  signal.throwIfAborted();
  const worker = new Worker(`data:text/javascript;charset=utf-8;base64,${toBase64(script)}`);
  const waiting = new Map<number, { resolve(value: never): void; reject(reason: unknown): void }>();
  const ended = new AbortController();
  const die = () => ended.abort("died" satisfies PythonTrouble);
  let calls = 0;

  signal.addEventListener("abort", () => ended.abort(signal.reason), { signal: ended.signal });
  ended.signal.addEventListener("abort", () => {
    worker.terminate();
    for (const { reject } of waiting.values()) reject(ended.signal.reason);
    waiting.clear();
  });
  worker.onerror = (event) => {
    event.preventDefault();
    die();
  };
  worker.onmessage = ({ data }: MessageEvent<Answer | "died">) => {
    if (data === "died") return die();
    const call = waiting.get(data.id);
    if (!call) return;
    waiting.delete(data.id);
    if ("refusal" in data) call.reject(data.refusal);
    else call.resolve(data.value as never);
  };
  worker.postMessage({ judge: payload.judge });

  return {
    call: (name, ...args: unknown[]) =>
      new Promise((resolve, reject) => {
        ended.signal.throwIfAborted();
        const id = calls++;
        worker.postMessage({ id, name, args } satisfies Call);
        waiting.set(id, { resolve, reject });
      }),
    close: () => ended.abort(),
  };
}

/** One call, in a worker of its own. */
export async function callClassroom<Called extends Name>(
  signal: AbortSignal,
  name: Called,
  ...args: Parameters<Exports[Called]>
): Promise<ReturnType<Exports[Called]>> {
  const room = await openClassroom(signal);
  return room.call(name, ...args).finally(room.close);
}
