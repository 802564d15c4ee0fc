// Runs the second wasm's exports in a Web Worker, without Python. Only a worker can read a file by slices and wait for each.
import * as wasm from "../../pkg-debugger/prunelab.js";
import { unpacked } from "../engine/packed";
import type { Refusal } from "./messages";

export type Exports = typeof wasm;

export interface Call {
  id: number;
  name: keyof Exports;
  args: unknown[];
}

export type Answer = { id: number } & ({ value: unknown } | { refusal: Refusal });

const reply = (answer: Answer | "died") => postMessage(answer);

function answer({ id, name, args }: Call): void {
  try {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: the page may call any export
    reply({ id, value: (wasm[name] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    const { cause, at, message } = error as Refusal;
    if (!cause?.code) throw error;
    reply({ id, refusal: { cause, at, message } });
  }
}

let started: Promise<unknown>;

addEventListener("message", ({ data }: MessageEvent<Call | { judge: string }>) => {
  if ("judge" in data) started = unpacked(data.judge).then((module) => wasm.initSync({ module }));
  else started.then(() => answer(data)).catch(() => reply("died"));
});
