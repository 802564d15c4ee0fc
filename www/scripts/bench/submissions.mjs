// `prunelab debug` on a whole class.
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { executable, root, run } from "../run.mjs";

const course = process.env.PRUNELAB_COURSE;
const filesIn = (/** @type {string} */ folder) => readdirSync(folder).map((name) => join(folder, name));

/** Every class of ours is wrong. With the course's files, three students in four have three right ones instead. */
function writeClass(/** @type {number} */ students) {
  const folder = mkdtempSync(join(tmpdir(), "prunelab-"));
  const wrong = filesIn(join(root, "crate", "tests", "agents"));
  const right = course && join(course, "..", "agents", "nested.py");
  for (let student = 0; student < students; student++) {
    const file = (student % 4 > 0 && right) || (wrong[Math.floor(student / 4) % wrong.length] ?? "");
    const own = join(folder, `${20_270_000 + student}`);
    mkdirSync(own);
    writeFileSync(join(own, "multiAgents.py"), `${readFileSync(file, "utf8")}\n# ${student}\n`);
  }
  return folder;
}

/** The command's own peak so far, without its Pythons. Only Linux tells. */
function peakMegabytes(/** @type {number | undefined} */ pid) {
  try {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}

async function measure(/** @type {string} */ prunelab, /** @type {number} */ students) {
  const folder = writeClass(students);
  const began = performance.now();
  const tests = course ? ["--tests", join(course, "test_cases")] : [];
  const child = spawn(prunelab, ["debug", folder, "--json", ...tests], { stdio: ["ignore", "pipe", "ignore"] });
  let megabytes = 0;
  const watching = setInterval(() => {
    megabytes = Math.max(megabytes, peakMegabytes(child.pid));
  }, 20);
  const { totals } = JSON.parse(await text(child.stdout));
  const seconds = (performance.now() - began) / 1000;
  clearInterval(watching);
  rmSync(folder, { recursive: true });
  if ((totals.right ?? 0) + totals.wrong !== students)
    throw new Error(`not all were judged: ${JSON.stringify(totals)}`);
  return { seconds, megabytes };
}

/** Classes of 50 and of 200, each with its score if the course's files are there. */
export async function measureSubmissions() {
  run("cargo", ["build", "--locked", "--quiet", "--release", "--bin", "prunelab"]);
  const prunelab = join(root, "target", "release", executable("prunelab"));
  return { small: await measure(prunelab, 50), large: await measure(prunelab, 200) };
}
