// Marking a large class in the command. Each student has their own trees, and most make some mistake.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { executable, output, root, run } from "../run.mjs";

/** @typedef {typeof import("../../pkg/prunelab.js")} Engine */

const STUDENTS = 1000;
const RUNS = 3;
const fence = (/** @type {string} */ settings, /** @type {string} */ source) =>
  `\`\`\`prunelab ${settings}\n${source}\n\`\`\``;

export const HOMEWORK = [
  `# The root\n\n${fence("ask=value", "random branching=3 plies=2")}`,
  `# The move\n\n${fence("ask=move", "random branching=3 plies=3")}`,
  `# Pruning\n\n${fence("ask=pruned points=2", "random conventionsDiffer")}`,
  `# The window\n\n${fence("ask=window points=2", "random deepCutoff")}`,
  "# Move ordering\n\nWhat can it change?\n\n- [x] The nodes searched\n- [ ] The root's value\n- [x] The time\n- [ ] The rules",
  `# A whole search\n\n${fence("mode=practice practice.task=solve points=5", "random minPruned=4 conventionsDiffer")}`,
].join("\n\n---\n\n");

/** @type {import("../../pkg/prunelab.js").Mistake[][]} */
const HABITS = [
  [],
  ["prune-on-equal"],
  ["no-deep-cutoffs"],
  [],
  ["prune-on-equal"],
  ["never-prunes"],
  ["shared-window"],
];

/** The answers of a student who has one habit throughout. Every third also slips on their sheet. */
export function handInOf(/** @type {Engine} */ engine, /** @type {number} */ number, lesson = HOMEWORK) {
  const student = String(20270000 + number);
  const mistakes = HABITS[number % HABITS.length];
  const answers = engine.studentsLesson(lesson, student).pages.map(({ question, scene, choices }) => {
    const attempt = { question: question ?? "", checked: false };
    if (choices.length > 0) return { ...attempt, response: { picked: number % 4 ? [0, 2] : [0, 1] } };
    const game = engine.gameOf(scene);
    const search = /** @type {import("../../pkg/prunelab.js").Search} */ (
      engine.searchWithin(game, { rival: { mistakes } }, Infinity)
    );
    if (!scene.quiz) {
      const sheet = engine.keySheet(search);
      const last = sheet.entries?.at(-1);
      if (last && number % 3 === 2) last.value = "1";
      return { ...attempt, sheet };
    }
    const { answer, leaves } = engine.poseQuiz(game, search, scene, new Uint8Array());
    if (answer.code === "value") return { ...attempt, response: { text: answer.value } };
    if (answer.code === "window") return { ...attempt, response: { alpha: answer.alpha, beta: answer.beta } };
    if (answer.code !== "pruned") return { ...attempt, response: { picked: [search.result().choice ?? 0] } };
    const picked = leaves.flatMap(({ letter }, index) => (answer.leaves.includes(letter) ? [index] : []));
    return { ...attempt, response: { picked }, checked: picked.length === 0 };
  });
  return { student, answers };
}

/** Writes the lesson, a roster and a folder of hand-ins, and gives the arguments that mark them. */
export async function writeClass(/** @type {string} */ folder, students = STUDENTS) {
  const engine = await import("../../pkg/prunelab.js");
  await (await import("../../package/node.js")).init();
  const [lesson, handIns, roster] = [join(folder, "homework.md"), join(folder, "hand-ins"), join(folder, "roster.csv")];
  mkdirSync(handIns, { recursive: true });
  const ids = Array.from({ length: students }, (_, number) => {
    const handIn = handInOf(engine, number);
    writeFileSync(join(handIns, `${handIn.student}.txt`), engine.writeHandIn(handIn));
    return handIn.student;
  });
  writeFileSync(lesson, HOMEWORK);
  writeFileSync(roster, ["id,name", ...ids.map((id, number) => `${id},Student ${number}`)].join("\n"));
  return ["grade", lesson, handIns, "--roster", roster];
}

/** The seconds that the whole command takes. */
export async function measureMarking() {
  run("cargo", ["build", "--locked", "--quiet", "--release", "--bin", "prunelab"]);
  const folder = mkdtempSync(join(tmpdir(), "prunelab-"));
  const args = await writeClass(folder);
  const seconds = Array.from({ length: RUNS }, () => {
    const began = performance.now();
    const csv = output(join(root, "target", "release", executable("prunelab")), [...args, "--csv"]);
    if (csv.match(/,marked,/g)?.length !== STUDENTS) throw new Error("some hand-ins were not marked");
    return (performance.now() - began) / 1000;
  });
  rmSync(folder, { recursive: true });
  return Math.min(...seconds);
}
