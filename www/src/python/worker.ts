// Runs in a Web Worker of no origin, so the student's code can reach neither the page's storage nor the network.
import "./before";
import type { PyodideInterface } from "pyodide";
import { debugCode, initSync, recorderFiles } from "../../pkg-debugger/prunelab.js";
import { unpacked } from "../engine/packed";
import type { CourseFile, Job, Payload, Reply, Request } from "./messages";
import { startPython } from "./runtime";

const RECORDER = "/prunelab";
const COURSE = "/course";

const reply = (message: Reply) => postMessage(message);

function write(python: PyodideInterface, root: string, files: CourseFile[]): void {
  for (const { path, text } of files) {
    const place = `${root}/${path}`;
    python.FS.mkdirTree(place.slice(0, place.lastIndexOf("/")));
    python.FS.writeFile(place, text);
  }
}

async function start(payload: Payload): Promise<PyodideInterface> {
  const [python, judge] = await Promise.all([startPython(payload), unpacked(payload.judge)]);
  initSync({ module: judge });
  write(python, RECORDER, recorderFiles());
  python.pyimport("sys").path.append(RECORDER);
  python.pyimport("recorder");
  return python;
}

/** The Python files that stand directly in the folder, by their bare names. */
function modulesIn(folder: string, files: CourseFile[]): CourseFile[] {
  const inside = files.filter(({ path }) => path.startsWith(folder));
  const named = inside.map(({ path, text }) => ({ path: path.slice(folder.length), text }));
  return named.filter(({ path }) => /^[^/]+\.py$/.test(path));
}

function work(python: PyodideInterface, { code, files, folder, question }: Job): void {
  reply("started");
  if (question) {
    write(python, COURSE, files);
    const print = (printed: string) => reply({ printed });
    const warn = (name: string, isUsed: boolean) => reply({ missing: { name, isUsed } });
    python.pyimport("recorder.autograder").run_autograder(code, `${COURSE}/${folder}`, question, print, warn);
    reply({ report: null });
    return;
  }
  const recorder = python.pyimport("recorder").Recorder();
  const modules = folder === undefined ? [] : modulesIn(folder, files);
  const tests = files.filter(({ path }) => path.endsWith(".test"));
  reply({ report: debugCode((request) => recorder.answer(request), code, modules, tests) });
}

let started: Promise<PyodideInterface>;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("payload" in data) started = start(data.payload);
  else started.then((python) => work(python, data.job)).catch(() => reply("died"));
});
