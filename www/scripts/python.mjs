// Writes www/public/python.js: Pyodide, the judge, the worker that joins them and the editor, as one classic script.
// A page that is opened from `file://` can load nothing else.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { noticesText } from "./licences/notices.mjs";
import { watchPackages } from "./licences/npm.mjs";
import { PYTHON_NOTICES } from "./licences/page.mjs";
import { pyodideNotices } from "./licences/pyodide.mjs";
import { wasmNotices } from "./licences/rust.mjs";
import { root } from "./run.mjs";

const inPyodide = (/** @type {string} */ name) => join(root, "node_modules", "pyodide", name);
const packed = (/** @type {string} */ path) => gzipSync(readFileSync(path)).toString("base64");

const { version } = JSON.parse(readFileSync(inPyodide("package.json"), "utf8"));
const PREFACE = `A part of prunelab. It contains Pyodide ${version}, unchanged, which is under the Mozilla Public License 2.0 and
whose source is at https://github.com/pyodide/pyodide. The licences of all that is in this file follow.`;

/**
 * A classic script has no address of its own, and with one Vite would inline Pyodide's wasm a second time.
 * @type {import("vite").Plugin}
 */
const withoutAddress = {
  name: "without-address",
  enforce: "pre",
  transform: (code) => code.replaceAll("import.meta.url", '"pyodide://python/"'),
};

const packages = watchPackages();

/** A script that puts the exports of `www/src/<entry>` in the variable `name`. */
async function bundle(/** @type {string} */ name, /** @type {string} */ entry) {
  const bundled = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [withoutAddress, packages.plugin()],
    build: { write: false, lib: { entry: join(root, "www", "src", entry), formats: ["iife"], name } },
  });
  const [{ output }] = /** @type {[import("vite").Rolldown.RolldownOutput]} */ (bundled);
  return output[0].code;
}

const judge = packed(join(root, "www", "pkg-debugger", "prunelab_bg.wasm"));
const worker = await bundle("worker", "python/worker.ts");
const classroom = await bundle("worker", "python/classroomWorker.ts");
const editor = await bundle("editor", "editor/index.ts");
const payload = {
  judge,
  python: packed(inPyodide("pyodide.asm.wasm")),
  library: packed(inPyodide("python_stdlib.zip")),
};
// The page refuses a python.js of another build, which would answer in other forms.
const stamp = createHash("sha256")
  .update(worker)
  .update(classroom)
  .update(judge)
  .update(editor)
  .digest("hex")
  .slice(0, 12);

const notices = [...packages.notices(), ...pyodideNotices(), ...wasmNotices("debugger")];
writeFileSync(PYTHON_NOTICES, JSON.stringify(notices));
// Some licences contain the end of a block comment.
const comment = `${PREFACE}\n\n${noticesText(notices)}`.replace(/^/gm, "// ");

mkdirSync(join(root, "www", "public"), { recursive: true });
const script = `${comment}
(() => {
${editor}
globalThis.prunelabPython = { ...editor, ...${JSON.stringify({ stamp, worker, classroom, payload })} };
})();
`;
writeFileSync(join(root, "www", "public", "python.js"), script);
writeFileSync(join(root, "www", "pkg-debugger", "stamp.js"), `export const STAMP = "${stamp}";\n`);
