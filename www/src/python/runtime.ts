// Starts Pyodide from bytes in memory.
import { type Lockfile, loadPyodide, type PyodideInterface } from "pyodide";
// @ts-expect-error: the package has no types for it
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Image } from "./messages";

const HOME = "pyodide://python/";
const MOST_BYTES = 512 << 20;
const MOST_BYTES_IN_FILES = 256 << 20;

/** Past the limit Python raises MemoryError, long before the browser would end the tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * 65_536 > MOST_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

interface FileNode {
  usedBytes: number;
}

/** Files lie outside Python's memory, in the tab's. An error that is not the file system's own ends Python. */
function limitFiles({ FS }: PyodideInterface): void {
  const { MEMFS } = FS.filesystems;
  const { resizeFileStorage, ops_table: operations } = MEMFS;
  const { write } = operations.file.stream;
  let left = MOST_BYTES_IN_FILES;
  const reserve = ({ usedBytes }: FileNode, size: number) => {
    left -= Math.max(0, size - usedBytes);
    if (left < 0) throw new RangeError("out of room for files");
  };
  MEMFS.resizeFileStorage = (node: FileNode, size: number) => {
    reserve(node, size);
    resizeFileStorage(node, size);
  };
  operations.file.stream.write = (...given: [{ node: FileNode }, Uint8Array, number, number, number]) => {
    const [{ node }, , , length, position] = given;
    reserve(node, position + length);
    return write(...given);
  };
}

/** Only a Python that was started `forSnapshot` can make one. */
export async function startPython(
  { python, library, snapshot }: Image,
  forSnapshot = false,
): Promise<PyodideInterface> {
  limitMemory();
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(python, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const started = await loadPyodide({
    createPyodideModule,
    indexURL: HOME,
    lockFileContents: { info, packages: {} } as Lockfile,
    jsglobals: {},
    // A fixed seed makes sets iterate in the same order on every run.
    env: { PYTHONHASHSEED: "0" },
    stdout: () => {},
    stderr: () => {},
    _makeSnapshot: forSnapshot,
    _loadSnapshot: snapshot?.arrayBuffer(),
  });
  limitFiles(started);
  return started;
}
