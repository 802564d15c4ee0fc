import { inflateSync } from "fflate";
import { toUint8Array } from "js-base64";
import load from "../../pkg/prunelab.js";
import deflated from "../../pkg/prunelab_bg.wasm?deflated";

/** Compiled once, for the page and for every worker. */
export const compiled: Promise<WebAssembly.Module> = (async () =>
  WebAssembly.compile(inflateSync(toUint8Array(deflated)) as Uint8Array<ArrayBuffer>))();

export const init = (): Promise<unknown> => compiled.then((module) => load({ module_or_path: module }));
