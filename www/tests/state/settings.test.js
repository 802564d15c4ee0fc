// What a lesson, a replay or an exercise brings does not outlast it.
import { expect, test } from "vitest";
import { LESSONS } from "../lessons.js";
import { openTab } from "./browser.js";

const FORMULA = "score + 10 / food_distance";

test.each([false, true])(
  "a replay's formula and seed stay out of the next tournament (another maze: %s)",
  async (moves) => {
    const lab = { games: 3, entrants: [{ agent: "expectimax", depth: 1, eval: "better" }] };
    const tab = await openTab({ source: "fork", mode: "lab", panel: "tournament", lab, options: { maxRounds: 20 } });
    tab.page.editFormula(FORMULA);
    const { options } = tab.scene;
    tab.page.runTournament();
    await tab.finish();
    tab.page.replay(tab.page.results.value, 0, 2);
    await tab.finish();
    expect(tab.scene.options).toMatchObject({ eval: "better", seed: 2 });
    await tab.reload();
    if (moves) tab.page.openText("garden");
    for (const mode of ["explore", "lab"]) tab.page.switchMode(mode);
    tab.page.showPanel("tournament");
    expect(tab.scene.options).toEqual(options);
  },
);

test("a lesson's worst-first order stays out of other mazes, and what the user set there does not", async () => {
  const tab = await openTab({ source: "fork", options: { cutoff: "inclusive" } });
  const isWorstFirst = ({ scene }) => scene.options?.order === "worst";
  const { id, pages } = LESSONS.find(({ pages }) => pages.some(isWorstFirst));
  tab.page.openLesson({ id, page: pages.findIndex(isWorstFirst) });
  await tab.finish();
  tab.page.configure({ maxNodes: 5_000_000 });
  tab.page.leaveLesson();
  (await tab.reload()).page.openText("garden");
  expect(tab.scene.options).toMatchObject({ order: "given", cutoff: "inclusive", maxNodes: 5_000_000 });
});

test("an exercise with bounds asks for no α and β, and the next one does again", async () => {
  const tab = await openTab({ source: "[1, 2]", mode: "practice" });
  const asksWindows = async (ask) => {
    tab.page.setPractice({ demands: { ...tab.scene.practice.demands, ask, plies: 3 } });
    tab.page.makeExercise();
    await tab.finish();
    return tab.scene.practice.windows;
  };
  expect([await asksWindows("bounds"), await asksWindows("plain")]).toEqual([false, true]);
  await asksWindows("bounds");
  tab.page.editTreeText("[[1, 2], 3]");
  expect(tab.scene.practice.windows).toBe(true);
  tab.page.setPractice({ windows: false });
  expect(await asksWindows("plain")).toBe(false);
});

test.each([
  ["the next move", (page) => page.advance()],
  ["another maze", (page) => page.openText("fork")],
  ["another depth", (page) => page.configure({ depth: 3 })],
])("after the Cuts pace and %s, the first click explains the decision and plays no move", async (_, change) => {
  const tab = await openTab({ source: "garden" });
  tab.page.choosePace("cuts");
  change(tab.page);
  await tab.finish();
  const { ply } = tab.scene;
  tab.page.click(1);
  expect(tab.scene).toMatchObject({ ply, view: { step: 0 } });
});

const COURSE = ["test_cases/q2/small.test", "test_cases/q3/small.test", "util.py"];
const under = (folder, paths = COURSE) => paths.map((path) => ({ path: folder + path, text: "" }));

test.each([
  ["the same folder", under("multiagent/")],
  ["a copy of it", under("multiagent (1)/")],
  ["the folder above it", under("cs188/multiagent/")],
  ["its tests alone", under("", COURSE.slice(0, 2))],
  ["one question", under("q2/", ["small.test"])],
])("choosing %s again counts no test twice", async (_, again) => {
  const { page } = await openTab();
  page.addCourseFiles(under("multiagent/"));
  page.addCourseFiles(again);
  expect(page.courseFiles.value).toHaveLength(COURSE.length);
});

test("two questions' folders with a test of the same name are two tests", async () => {
  const { page } = await openTab();
  for (const question of ["q2/", "q3/"]) page.addCourseFiles(under(question, ["small.test"]));
  expect(page.courseFiles.value).toHaveLength(2);
});
