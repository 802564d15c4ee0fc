import { decompress } from "fzstd";
import { toUint8Array } from "js-base64";
import load from "../../pkg/prunelab.js";
import packed from "../../pkg/prunelab_bg.wasm?packed";

/** Compiled once, for the page and for every worker. */
export const compiled: Promise<WebAssembly.Module> = (async () =>
  WebAssembly.compile(decompress(toUint8Array(packed)) as Uint8Array<ArrayBuffer>))();

export const init = (): Promise<unknown> => compiled.then((module) => load({ module_or_path: module }));
