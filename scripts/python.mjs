// Writes www/public/python.js: Pyodide, the judge and the worker that joins them, as one classic script.
// A page that is opened from `file://` can load nothing else.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { root } from "./run.mjs";

const inPyodide = (/** @type {string} */ name) => join(root, "node_modules", "pyodide", name);
const packed = (/** @type {string} */ path) => gzipSync(readFileSync(path)).toString("base64");

const { version } = JSON.parse(readFileSync(inPyodide("package.json"), "utf8"));
const NOTICE = `/*! A part of prunelab (MIT licence). It contains Pyodide ${version}, unchanged, which is under the Mozilla Public
 * License 2.0 (https://mozilla.org/MPL/2.0/) and whose source is at https://github.com/pyodide/pyodide. That in turn
 * contains Python, (c) Python Software Foundation, under the PSF License (https://docs.python.org/3/license.html). */`;

/**
 * A classic script has no address of its own, and with one Vite would inline Pyodide's wasm a second time.
 * @type {import("vite").Plugin}
 */
const withoutAddress = {
  name: "without-address",
  enforce: "pre",
  transform: (code) => code.replaceAll("import.meta.url", '"pyodide://python/"'),
};

const bundled = await build({
  configFile: false,
  publicDir: false,
  logLevel: "error",
  plugins: [withoutAddress],
  build: {
    write: false,
    lib: { entry: join(root, "www", "src", "python", "worker.ts"), formats: ["iife"], name: "worker" },
  },
});
const [{ output }] = /** @type {[import("vite").Rolldown.RolldownOutput]} */ (bundled);

const judge = packed(join(root, "www", "pkg-debugger", "prunelab_bg.wasm"));
const worker = output[0].code;
const payload = {
  judge,
  python: packed(inPyodide("pyodide.asm.wasm")),
  library: packed(inPyodide("python_stdlib.zip")),
};
// The page refuses a python.js of another build, which would answer in other forms.
const stamp = createHash("sha256").update(worker).update(judge).digest("hex").slice(0, 12);

mkdirSync(join(root, "www", "public"), { recursive: true });
const script = `${NOTICE}\nglobalThis.prunelabPython = ${JSON.stringify({ stamp, worker, payload })};\n`;
writeFileSync(join(root, "www", "public", "python.js"), script);
writeFileSync(join(root, "www", "pkg-debugger", "stamp.js"), `export const STAMP = "${stamp}";\n`);
