// The page's side of the Python worker. All of that is in python.js, which is loaded when it is first needed.
import { toBase64 } from "js-base64";
import type { DebugReport, Job, MissingModule, Reply, Request } from "../python/messages";
import { type LoadTrouble, loadRuntime, type Runtime } from "./runtime";

export type PythonTrouble = LoadTrouble | "cannotStart" | "died";

export interface Watcher {
  onStarted: () => void;
  onPrint?: (text: string) => void;
  onMissing?: (missing: MissingModule) => void;
}

/** A worker from a `data:` address has no origin, unlike one from a blob, and so none of the page's storage. */
function startWorker({ worker: script, payload }: Runtime): Worker {
  const started = new Worker(`data:text/javascript;charset=utf-8;base64,${toBase64(script)}`);
  started.postMessage({ payload } satisfies Request);
  return started;
}

/**
 * Code can change the interpreter that runs it, so each job gets a new one. That of the next job is started while the
 * student reads and edits.
 */
let spare: Worker | undefined;
let running: { worker?: Worker } | undefined;

/** A busy worker can only be ended. */
export function cancelPython(): void {
  running?.worker?.terminate();
  running = undefined;
}

/** Replaces any job in progress, whose promise never settles. It is rejected with a `PythonTrouble`. */
export function runPython(job: Job, { onStarted, onPrint, onMissing }: Watcher): Promise<DebugReport | null> {
  cancelPython();
  const run: typeof running = {};
  running = run;
  return new Promise((resolve, reject) => {
    let ifItEnds: PythonTrouble = "cannotStart";
    const fail = (trouble: PythonTrouble) => {
      if (running !== run) return;
      cancelPython();
      reject(trouble);
    };
    const send = (loaded: Runtime) => {
      if (running !== run) return;
      run.worker = spare ?? startWorker(loaded);
      spare = undefined;
      run.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (running !== run) return;
        if (data === "died") return fail(ifItEnds);
        ifItEnds = "died";
        if (data === "started") return onStarted();
        if ("printed" in data) return onPrint?.(data.printed);
        if ("missing" in data) return onMissing?.(data.missing);
        cancelPython();
        resolve(data.report);
        spare = startWorker(loaded);
      };
      run.worker.onerror = (event) => {
        event.preventDefault();
        fail(ifItEnds);
      };
      run.worker.postMessage({ job } satisfies Request);
    };
    loadRuntime()
      .then(send, fail)
      .catch(() => fail("cannotStart"));
  });
}
