// Adding to a lesson, and editing one, without losing any work.
import { expect, test } from "vitest";
import { Browser, openTab } from "./browser.js";

const TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
const lessonsOf = ({ page }) => page.documentsOf("lesson").map(page.textOf);
const titlesOf = (tab) => tab.page.lessonIn(lessonsOf(tab)[0]).pages.map(({ title }) => title);
const add = ({ page }, fields) =>
  page.addToLesson({ id: page.documentsOf("lesson")[0]?.id, title: "Games" }, { ...page.showing(), ...fields });
const type = ({ page, scene }, more) => {
  const text = page.typedPart(scene.lesson.text) + more;
  page.editLessonText(text, text.length);
};

test("each screen comes back from a lesson as it was", async () => {
  const tab = await openTab({ source: "[0]" });
  const entrants = [{ agent: "alphabeta", depth: 1, eval: "score" }];
  const sheet = { entries: [{ path: [0], value: "3", alpha: "", beta: "inf" }], cuts: [[1, 1]] };
  for (const fields of [
    { source: "plaza", options: { depth: 2, eval: "score - 2 * food_distance", seed: "a b" }, view: { step: 9 } },
    { source: "fork", panel: "code", pace: "cuts", show: { map: true }, view: { hideUnvisited: true } },
    { source: TREE, view: { step: 7, selected: [1], closed: [[2]] }, options: { cutoff: "inclusive" } },
    { source: TREE, view: { selected: [1, 1], peek: [1, 1] } },
    { source: "[[3, ?x], [2, 4]]", options: { let: { x: "1/2" } }, unknown: "x" },
    { source: TREE, mode: "compare", rival: { order: "best" }, view: { step: 5 } },
    { source: TREE, mode: "compare", rival: {} },
    { source: "fork", mode: "compare", panel: "growth" },
    { source: "connect4", mode: "play", play: { user: "max" }, moves: "4 4 5 3", ply: 2 },
    { source: "fork", mode: "play", panel: "tournament", lab: { games: 2, entrants } },
    { source: TREE, mode: "practice", view: { step: 3 } },
    { source: TREE, mode: "practice", practice: { task: "solve", windows: false, sheet } },
    { source: TREE, quiz: { ask: "pruned" }, view: { step: 0 } },
    { source: TREE, quiz: { ask: "window", at: [1] }, view: { step: 0 } },
  ]) {
    tab.page.openText(JSON.stringify({ version: 2, ...fields }));
    await tab.finish();
    expect(tab.page.notice.value, JSON.stringify(fields)).toBeNull();
    const { scene } = tab;
    add(tab);
    expect([tab.page.addingRefusal.value, tab.scene]).toEqual([null, scene]);
    tab.page.notice.value.offer.take();
    await tab.finish();
    expect({ ...tab.scene, lesson: null }).toEqual(scene);
  }
});

test("a page of another lesson brings its words, its choices and its picture", async () => {
  const picture = `[board]: data:image/png;base64,${"A".repeat(80)}\n`;
  const page = `# Why?\n\n![][board]\n\n- [x] α\n- [ ] β\n\n\`\`\`prunelab step=4\n${TREE}\n\`\`\`\n`;
  const tab = await openTab({ source: "[0]", mode: "lessons", lesson: { text: `${page}\n${picture}` } });
  add(tab);
  expect(lessonsOf(tab)).toEqual([`# Games\n\n---\n\n${page}\n\n${picture}`]);
});

test("a draft is said to be left out", async () => {
  const tab = await openTab({ source: TREE });
  tab.page.editTreeText("[[3, 12, 8], [2, 4, 6], [14, 5, 2");
  expect(tab.page.showing().losses).toEqual(["draft"]);
  add(tab);
  expect(lessonsOf(tab)).toEqual([`# Games\n\n---\n\n\`\`\`prunelab\n${TREE}\n\`\`\`\n`]);
});

test("a finding keeps its tree and step, and neither the code nor the log", async () => {
  const tab = await openTab({ source: TREE, mode: "autograder", log: "Question q2 in /home/private" });
  tab.page.openCode("class MinimaxAgent:\n    def getAction(self, state):\n        private()\n");
  tab.page.runCode();
  await tab.finish();
  expect(tab.page.showing().losses).toEqual(["code"]);
  add(tab);
  expect(lessonsOf(tab)).toEqual(["# Games\n\n---\n\n```prunelab step=2\n[[1, 2], [0, 9]] # the finding\n```\n"]);
});

test("a mistake that a log led to comes back as a comparison", async () => {
  const rival = { mistakes: ["never-prunes"] };
  const tab = await openTab({ source: TREE, mode: "autograder", rival, log: "Question q2 in /home/private" });
  tab.page.screenFrame.value = [800, 400];
  expect(tab.page.showing().losses).toEqual(["log"]);
  add(tab);
  expect(lessonsOf(tab)[0]).not.toContain("private");
  tab.page.notice.value.offer.take();
  expect(tab.scene).toMatchObject({ mode: "compare", rival, source: TREE });
});

test("the steps to undo hold only so much of a large lesson", async () => {
  const tab = await openTab({ source: TREE });
  const documents = new Map([["lesson", { scene: "x".repeat(4_000_000) }]]);
  const { past } = tab.page.withStep({ past: Array(100).fill({ documents }), future: [] }, false, new Map());
  expect(past).toHaveLength(16);
});

test("pages go in order after the one that was left, and each undoes as one step", async () => {
  const tab = await openTab({ source: TREE });
  for (const heading of ["One", "Four"]) add(tab, { heading });
  tab.page.editOwnLesson(tab.page.documentsOf("lesson")[0].id, 1);
  tab.page.leaveLesson();
  for (const heading of ["Two", "Wrong"]) add(tab, { heading });
  tab.page.undo();
  add(tab, { heading: "Three", clicks: "walk" });
  expect(titlesOf(tab)).toEqual(["Games", "One", "Two", "Three", "Four"]);
  tab.page.returnToLesson();
  add(tab, { heading: "Again" });
  type(tab, "\nThe end.");
  expect(lessonsOf(tab)).toHaveLength(1);
  expect(titlesOf(tab)).toHaveLength(6);
});

test("a tab that has fallen behind makes another lesson, and so does typing over one", async () => {
  const browser = new Browser();
  const first = await browser.open({ source: TREE });
  first.page.newLesson();
  type(first, "Mine");
  await first.wait();
  const second = await browser.open();
  type(second, " and newer");
  await second.wait();
  await first.wait();
  type(first, " but stale");
  await first.wait();
  first.page.editLessonText("# Another", 0);
  expect(lessonsOf(first).map((text) => text.split("\n").at(-1))).toEqual([
    "# Another",
    "Mine but stale",
    "Mine and newer",
  ]);
});

test("a text that is refused whole is kept, and opens in the editor", async () => {
  const tab = await openTab({ source: TREE });
  tab.page.newLesson();
  type(tab, "\n---\n\nMore\n".repeat(200));
  const [text] = lessonsOf(tab);
  expect([tab.page.lessonIn(text), text.length > 2000]).toEqual([null, true]);
  await tab.wait();
  await tab.reload();
  expect(tab.scene.lesson).toMatchObject({ text, editing: true });
  tab.page.closeEditor();
  tab.page.openWork(tab.page.documentsOf("lesson")[0]);
  expect(tab.scene.lesson).toMatchObject({ text, editing: true });
  type(tab, "x".repeat(9 << 20));
  expect([tab.page.notice.value.error, lessonsOf(tab)]).toEqual([true, [text]]);
});

test("a copy of ours goes by its title, comes through the work file, and is shared without its editor", async () => {
  const tab = await openTab({ source: TREE });
  tab.page.openLesson({ id: "first-cut", page: 1 });
  tab.page.editLesson();
  expect([tab.names, tab.scene.lesson.page]).toEqual([["The first cutoff"], 1]);
  expect(tab.page.shared(tab.scene, {}).lesson.editing).toBe(false);
  const [file, texts] = [tab.page.workText(), lessonsOf(tab)];
  const other = await openTab({ source: TREE });
  other.page.loadWork(file);
  expect(lessonsOf(other)).toEqual(texts);
  const [copy] = other.page.documentsOf("lesson");
  other.page.duplicateDocument(copy);
  other.page.deleteDocument(copy.id);
  expect([other.names, lessonsOf(other)]).toEqual([["The first cutoff (copy)"], texts]);
});
