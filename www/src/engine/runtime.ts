// Loads python.js, which holds Python and the editor. Loading it starts neither.

import { signal } from "@preact/signals";
import { STAMP } from "../../pkg-debugger/stamp.js";
import type { createEditor } from "../editor";
import type { Payload } from "../python/messages";
import { carried } from "./lessonInFile";

export interface Runtime {
  stamp: string;
  worker: string;
  classroom: string;
  payload: Payload;
  createEditor: typeof createEditor;
}

export type LoadTrouble = "missing" | "otherBuild" | "notCarried";

/** It is set by the first load that succeeds, whoever asked for that. */
export const runtime = signal<Runtime | null>(null);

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

let loading: Promise<Runtime> | undefined;

/** It is rejected with a `LoadTrouble`. */
export function loadRuntime(): Promise<Runtime> {
  // A lesson's file may lie in any folder, and what else is there is not to be run.
  if (carried) return Promise.reject("notCarried" satisfies LoadTrouble);
  loading ??= new Promise<Runtime>((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: `python.js?${STAMP}` });
    script.onload = script.onerror = () => {
      const loaded = (globalThis as { prunelabPython?: Runtime }).prunelabPython;
      script.remove();
      if (loaded?.stamp === STAMP) {
        forbidMoreScripts();
        runtime.value = loaded;
        return resolve(loaded);
      }
      // The file may be put in place before the next try.
      loading = undefined;
      reject((loaded ? "otherBuild" : "missing") satisfies LoadTrouble);
    };
    document.head.append(script);
  });
  return loading;
}
