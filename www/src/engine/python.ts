// The page's side of the Python worker. All of that is in python.js, which is loaded when it is first needed.

import { toBase64 } from "js-base64";
import { STAMP } from "../../pkg-debugger/stamp.js";
import type { DebugReport, Job, MissingModule, Payload, Reply, Request } from "../python/messages";
import type { TaskControl } from "./background";

interface Runtime {
  stamp: string;
  worker: string;
  payload: Payload;
}

export type PythonTrouble = "missing" | "otherBuild" | "cannotStart" | "died";

export interface Watcher {
  onPrint?: (text: string) => void;
  onMissing?: (missing: MissingModule) => void;
}

/**
 * The page's policy lets it load python.js from its own origin, and a worker would inherit that. A second policy can
 * only narrow the first.
 */
function forbidMoreScripts(): void {
  const content = "script-src 'wasm-unsafe-eval'; worker-src 'self' blob: data:";
  document.head.append(
    Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content }),
  );
}

let runtime: Promise<Runtime> | undefined;

function loadRuntime(): Promise<Runtime> {
  runtime ??= new Promise<Runtime>((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: `python.js?${STAMP}` });
    script.onload = script.onerror = () => {
      const loaded = (globalThis as { prunelabPython?: Runtime }).prunelabPython;
      script.remove();
      if (loaded?.stamp === STAMP) {
        forbidMoreScripts();
        return resolve(loaded);
      }
      // The file may be put in place before the next try.
      runtime = undefined;
      reject((loaded ? "otherBuild" : "missing") satisfies PythonTrouble);
    };
    document.head.append(script);
  });
  return runtime;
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

/** Its progress is 1 once Python is up. It is rejected with a `PythonTrouble`, or the signal's reason. */
export async function runPython(
  job: Job,
  { signal, onProgress }: TaskControl,
  { onPrint, onMissing }: Watcher,
): Promise<DebugReport | null> {
  const loaded = await loadRuntime();
  signal.throwIfAborted();
  let ifItEnds: PythonTrouble = "cannotStart";
  return new Promise<DebugReport | null>((resolve, reject) => {
    const worker = spare ?? startWorker(loaded);
    spare = undefined;
    // A busy worker can only be ended.
    const end = (reason?: unknown) => {
      worker.onmessage = null;
      worker.terminate();
      reject(reason);
    };
    signal.addEventListener("abort", () => end(signal.reason));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data === "died") return end();
      ifItEnds = "died";
      if (data === "started") return onProgress?.(1);
      if ("printed" in data) return onPrint?.(data.printed);
      if ("missing" in data) return onMissing?.(data.missing);
      resolve(data.report);
      end();
      spare = startWorker(loaded);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      end();
    };
    worker.postMessage({ job } satisfies Request);
  }).catch(() => Promise.reject(signal.reason ?? ifItEnds));
}
