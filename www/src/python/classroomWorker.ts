// Runs the second wasm's exports in a Web Worker, without Python. Only a worker can read a file by slices and wait for each.
import * as wasm from "../../pkg-debugger/prunelab.js";
import { unpacked } from "../engine/packed";
import type { Refusal } from "./messages";

export type Exports = typeof wasm;

/** A function cannot be sent, so `callbacks` lists the places of those among the arguments. */
export interface Call {
  id: number;
  name: keyof Exports;
  args: unknown[];
  callbacks: number[];
}

export type Answer = { id: number } & (
  | { value: unknown }
  | { refusal: Refusal }
  | { callback: number; args: unknown[] }
);

const reply = (answer: Answer | "died") => postMessage(answer);

function answer({ id, name, args, callbacks }: Call): void {
  for (const callback of callbacks) args[callback] = (...args: unknown[]) => reply({ id, callback, args });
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
