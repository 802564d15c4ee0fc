// The page's side of the Python worker. All of that is in python.js, which is loaded when it is first needed.
import { toBase64 } from "js-base64";
import { STAMP } from "../../pkg-debugger/stamp.js";
import type { Job, Payload, Reply, Report, Request } from "../python/messages";

interface Runtime {
  stamp: string;
  worker: string;
  payload: Payload;
}

export type PythonTrouble = "missing" | "otherBuild" | "cannotStart" | "died";

export interface Watcher {
  onStarted: () => void;
  onPrint?: (text: string) => void;
}

let runtime: Promise<Runtime> | undefined;

function loadRuntime(): Promise<Runtime> {
  runtime ??= new Promise<Runtime>((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: `python.js?${STAMP}` });
    script.onload = script.onerror = () => {
      const loaded = (globalThis as { prunelabPython?: Runtime }).prunelabPython;
      script.remove();
      if (loaded?.stamp === STAMP) return resolve(loaded);
      // The file may be put in place before the next try.
      runtime = undefined;
      reject((loaded ? "otherBuild" : "missing") satisfies PythonTrouble);
    };
    document.head.append(script);
  });
  return runtime;
}

let worker: Worker | undefined;
let hasStarted = false;
let running: object | undefined;

/** A worker from a `data:` address has no origin, unlike one from a blob, and so none of the page's storage. */
function startWorker({ worker: script, payload }: Runtime): Worker {
  const started = new Worker(`data:text/javascript;charset=utf-8;base64,${toBase64(script)}`);
  started.postMessage({ payload } satisfies Request);
  return started;
}

function endWorker(): void {
  worker?.terminate();
  worker = running = undefined;
  hasStarted = false;
}

/** A busy worker can only be ended. */
export function cancelPython(): void {
  if (running) endWorker();
}

/** Replaces any job in progress, whose promise never settles. It is rejected with a `PythonTrouble`. */
export function runPython(job: Job, { onStarted, onPrint }: Watcher): Promise<Report | null> {
  cancelPython();
  const ticket = {};
  running = ticket;
  return new Promise((resolve, reject) => {
    const fail = (trouble: PythonTrouble) => {
      if (running !== ticket) return;
      endWorker();
      reject(trouble);
    };
    const hear = ({ data }: MessageEvent<Reply>) => {
      if (running !== ticket) return;
      if (data === "died") return fail(hasStarted ? "died" : "cannotStart");
      hasStarted = true;
      if (data === "started") return onStarted();
      if ("printed" in data) return onPrint?.(data.printed);
      running = undefined;
      if (data.isSpent) endWorker();
      resolve(data.report);
    };
    const send = (loaded: Runtime) => {
      if (running !== ticket) return;
      worker ??= startWorker(loaded);
      worker.onmessage = hear;
      worker.onerror = (event) => {
        event.preventDefault();
        fail(hasStarted ? "died" : "cannotStart");
      };
      worker.postMessage({ job } satisfies Request);
      if (hasStarted) onStarted();
    };
    loadRuntime()
      .then(send, fail)
      .catch(() => fail("cannotStart"));
  });
}
