// Runs in a Web Worker of no origin, so the student's code can reach neither the page's storage nor the network.
import "./before";
import type { PyodideInterface } from "pyodide";
import { debugCode, initSync, recorderFiles } from "../../pkg-debugger/prunelab.js";
import type { CourseFile, Job, Payload, Reply, Request } from "./messages";
import { startPython, unpacked } from "./runtime";

const RECORDER = "/prunelab";
const COURSE = "/course";

const reply = (message: Reply) => postMessage(message);

function write(python: PyodideInterface, root: string, files: CourseFile[]): void {
  python.pyimport("shutil").rmtree(root, true);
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
  reply("started");
  return python;
}

function work(python: PyodideInterface, { code, files, folder, question }: Job): void {
  write(python, COURSE, files);
  const modules = folder === undefined ? undefined : `${COURSE}/${folder}`;
  if (question) {
    python
      .pyimport("recorder.autograder")
      .run_autograder(code, modules, question, (printed: string) => reply({ printed }));
    reply({ report: null, isSpent: false });
    return;
  }
  const recorder = python.pyimport("recorder").Recorder();
  let isSpent = false;
  const answer = (request: string): string => {
    try {
      return recorder.answer(request);
    } catch (error) {
      // Python comes back from any exception of the student's, so one that gets here has ended it.
      isSpent = true;
      throw error;
    }
  };
  const tests = files.filter(({ path }) => path.endsWith(".test"));
  reply({ report: debugCode(answer, code, modules, tests), isSpent });
  if (!isSpent) recorder.destroy();
}

let started: Promise<PyodideInterface>;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if ("payload" in data) started = start(data.payload);
  else started.then((python) => work(python, data.job)).catch(() => reply("died"));
});
