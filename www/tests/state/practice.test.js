// What Practice opens on, and which exercise comes next.
import { expect, test } from "vitest";
import { openTab } from "./browser.js";

const TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
const LARGE = { source: "garden", options: { depth: 4, cutoff: "inclusive" } };

async function madeExercise(tab) {
  tab.page.makeExercise();
  await tab.finish();
  return tab.scene.source;
}

test.each([
  [LARGE, true],
  [{ source: "connect4" }, true],
  [{ source: "tictactoe" }, true],
  [{ source: "nim 1 2" }, false],
  [{ source: "fork", options: { depth: 1 } }, false],
  [{ source: "[[1, 2], [3, 4]]" }, false],
  [{ source: `b=2 ${"1 ".repeat(256)}` }, false],
])("Practice stands in for a game only if it is too large: %#", async (scene, standsIn) => {
  const tab = await openTab(scene);
  const own = tab.scene.source;
  tab.page.switchMode("practice");
  expect(tab.scene.source).toBe(standsIn ? TREE : own);
});

test("the game waits in the other tabs and the exercise in Practice, through a reload", async () => {
  const tab = await openTab(LARGE);
  await tab.finish();
  tab.page.advance();
  await tab.finish();
  const { source, options, moves } = tab.scene;
  tab.page.switchMode("practice");
  expect(tab.scene).toMatchObject({ options: { cutoff: "inclusive" }, practice: { task: "solve", windows: false } });
  const exercise = await madeExercise(tab);
  tab.page.switchCut([1]);
  await tab.reload();
  tab.page.switchMode("explore");
  expect(tab.scene).toMatchObject({ source, options, moves });
  expect(tab.page.closedWork.value).toBeUndefined();
  await tab.reload();
  tab.page.switchMode("practice");
  expect(tab.scene).toMatchObject({ source: exercise, practice: { windows: false, sheet: { cuts: [[1]] } } });
  tab.page.reopenOwnGame();
  expect(tab.scene).toMatchObject({ source, moves, mode: "practice", view: { step: 0 } });
});

test("a stand-in can be explored, and is the user's own once it is edited", async () => {
  const tab = await openTab(LARGE);
  tab.page.switchMode("practice");
  tab.page.leaveSheet({ step: 3, selected: null });
  tab.page.switchMode("compare");
  expect(tab.scene.source).toBe(TREE);
  tab.page.switchMode("explore");
  tab.page.editTreeText("[1, 2]");
  for (const mode of ["practice", "explore"]) {
    tab.page.switchMode(mode);
    expect(tab.scene.source).toBe("[1, 2]");
  }
});

test.each([7, "week 9", "quiz"])("each exercise is new, and the seed %s gives its own again", async (seed) => {
  const tab = await openTab({ source: TREE, mode: "practice", practice: { task: "generate", seed } });
  await tab.finish();
  const previewed = tab.page.preview.value.value;
  const made = [await madeExercise(tab), await madeExercise(tab), await madeExercise(tab)];
  expect(new Set(made).size).toBe(3);
  expect(previewed).toEqual([made[0]]);
  for (const _ of [1, 2]) {
    tab.page.setPractice({ seed: String(seed) });
    tab.page.makeWorksheet();
    await tab.finish();
    expect(tab.page.printout.value.scenes[0].source).toBe(made[0]);
    expect(await madeExercise(tab)).toBe(made[0]);
  }
});

test("a prediction with an empty part is not marked, and nor is one that is revealed", async () => {
  const tab = await openTab({ source: TREE, mode: "practice", view: { step: 0 } });
  tab.page.proceed();
  const [asking, guess] = [tab.scene, { value: "3", alpha: "-inf", beta: "3", cut: false }];
  for (const part of ["value", "alpha", "beta"]) tab.page.answer({ ...guess, [part]: " " });
  expect(tab.scene).toBe(asking);
  tab.page.reveal();
  expect(tab.scene).toMatchObject({ view: { step: asking.view.step + 1 }, practice: { asked: 0 } });
  tab.page.proceed();
  tab.page.answer(guess);
  expect(tab.scene.practice).toMatchObject({ asked: 1, right: 1 });
});

test.each([
  ["its button", (page) => page.switchMode("practice")],
  ["a link", (page) => page.openText(JSON.stringify({ version: 2, source: "fork", mode: "compare" }))],
])("word of work that was put away goes when the tab changes by %s", async (_, change) => {
  const tab = await openTab({ source: TREE });
  tab.page.editTreeText("[1, 2]");
  tab.page.openText("fork");
  expect(tab.page.nameOf(tab.page.closedWork.value)).toBe("Tree 1");
  change(tab.page);
  expect(tab.page.closedWork.value).toBeUndefined();
});

test("the exercise outlasts the front page, and takes up a cutoff rule that was chosen since", async () => {
  const tab = await openTab(LARGE);
  await tab.finish();
  tab.page.switchMode("practice");
  const exercise = await madeExercise(tab);
  tab.page.goHome();
  await tab.finish();
  tab.page.switchMode("practice");
  expect(tab.scene.source).toBe(exercise);
  tab.page.configure({ cutoff: "update-first" });
  for (const [chosen, cutoff] of [
    [{ depth: 3 }, "update-first"],
    [{ cutoff: "fail-hard" }, "fail-hard"],
  ]) {
    tab.page.switchMode("explore");
    tab.page.configure(chosen);
    await tab.finish();
    tab.page.switchMode("practice");
    expect(tab.scene).toMatchObject({ source: exercise, options: { cutoff } });
  }
});
