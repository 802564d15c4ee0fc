import { toUint8Array } from "js-base64";
import { XzReadableStream } from "xz-decompress";
import load from "../../pkg/prunelab.js";
import packed from "../../pkg/prunelab_bg.wasm?packed";

/** Compiled once, for the page and for every worker. */
export const compiled: Promise<WebAssembly.Module> = (async () => {
  const unpacking = new XzReadableStream(new Blob([toUint8Array(packed) as Uint8Array<ArrayBuffer>]).stream());
  return WebAssembly.compile(await new Response(unpacking).arrayBuffer());
})();

export const init = (): Promise<unknown> => compiled.then((module) => load({ module_or_path: module }));
