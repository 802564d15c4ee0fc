// Starts Pyodide from bytes in memory.
import { type Lockfile, loadPyodide, type PyodideInterface } from "pyodide";
// @ts-expect-error: the package has no types for it
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { unpacked } from "../engine/packed";
import type { Payload } from "./messages";

const HOME = "pyodide://python/";
const MOST_BYTES = 512 << 20;

/** Past the limit Python raises MemoryError, long before the browser would end the tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * 65_536 > MOST_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

export async function startPython({ python, library }: Payload): Promise<PyodideInterface> {
  limitMemory();
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(await unpacked(python), { headers: { "Content-Type": "application/wasm" } })
      : new Response(await unpacked(library));
  return loadPyodide({
    createPyodideModule,
    indexURL: HOME,
    lockFileContents: { info, packages: {} } as Lockfile,
    jsglobals: {},
    // A fixed seed makes sets iterate in the same order on every run.
    env: { PYTHONHASHSEED: "0" },
    stdout: () => {},
    stderr: () => {},
  });
}
