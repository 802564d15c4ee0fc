import { inflateSync } from "fflate";
import load from "../../pkg/prunelab.js";
import deflated from "../../pkg/prunelab_bg.wasm?deflated";
import { fromBase64 } from "./base64";

/** Compiled once, for the page and for every worker. */
export const compiled: Promise<WebAssembly.Module> = (async () =>
  WebAssembly.compile(inflateSync(fromBase64(deflated)) as Uint8Array<ArrayBuffer>))();

export const init = (): Promise<unknown> => compiled.then((module) => load({ module_or_path: module }));
