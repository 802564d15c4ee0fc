// What happens while a search is pending, and when it is given up.
import { expect, test } from "vitest";
import { openTab } from "./browser.js";

const FORMULA = "score + 10 / food_distance";

/** A tab whose search is too slow for the page's thread. */
async function searching(scene = { source: "arcade", mode: "lab" }) {
  const tab = await openTab(scene);
  tab.page.configure({ depth: 14 });
  await tab.wait();
  expect(tab.page.isPending.value).toBe(true);
  return tab;
}

test("Next move waits for the search, and takes back neither the depth nor a formula", async () => {
  const tab = await searching();
  tab.page.editFormula(FORMULA);
  expect(tab.page.isBlocked(tab.page.advance)).toBe(true);
  tab.page.advance();
  tab.page.click(1);
  expect(tab.scene).toMatchObject({ ply: 0, options: { depth: 14, eval: FORMULA } });
});

test("a search that the worker finishes is the one that was last asked for", async () => {
  const tab = await searching();
  tab.page.configure({ depth: 5 });
  tab.page.showPanel("formula");
  await tab.finish();
  expect(tab.page.isPending.value).toBe(false);
  expect(tab.page.drawnScene.value).toMatchObject({ panel: "formula", options: { depth: 5 } });
  expect(tab.page.result.value).toEqual(tab.engine.gameOf(tab.scene).search().result());
});

test("Cancel ends the worker, and Undo then takes back the step before the abandoned one", async () => {
  const tab = await openTab({ source: "arcade" });
  tab.page.configure({ cutoff: "inclusive" });
  for (const depth of [14, 15]) {
    await tab.wait();
    tab.page.configure({ depth });
  }
  await tab.wait(0);
  tab.page.cancel();
  expect([...tab.jobs.values()].map(({ task }) => task)).not.toContain("trace");
  expect(tab.scene.options).toMatchObject({ depth: null, cutoff: "inclusive" });
  tab.page.undo();
  expect(tab.page.isPending.value).toBe(false);
  expect(tab.scene.options).toMatchObject({ depth: null, cutoff: "strict" });
});

test("a formula that was typed during a search outlasts Cancel, and is one step to undo", async () => {
  const tab = await searching();
  tab.page.editFormula(FORMULA);
  tab.page.cancel();
  expect(tab.scene.options).toMatchObject({ depth: null, eval: FORMULA });
  expect(tab.notice).toContain("cancelled");
  tab.page.undo();
  expect([tab.page.isPending.value, tab.scene.options.eval, tab.names]).toEqual([false, null, []]);
  tab.page.redo();
  expect([tab.page.isPending.value, tab.text("Formula 1")]).toEqual([false, FORMULA]);
});

test("a game that is reloaded during a deep search shows its own board, and Cancel keeps its moves", async () => {
  const tab = await openTab({ source: "connect4", mode: "play", options: { plies: 2 } });
  for (const column of ["4", "4", "3"]) {
    tab.page.playMove(column);
    await tab.wait();
    await tab.finish();
  }
  const { moves } = tab.scene;
  expect(moves.split(" ")).toHaveLength(6);
  tab.page.configure({ plies: 15 });
  await tab.reload();
  expect(tab.scene.options.plies).toBe(15);
  expect(tab.page.session.value.info).toMatchObject({ kind: "connect4", moves });
  tab.page.cancel();
  expect(tab.page.isPending.value).toBe(false);
  expect(tab.page.session.value.info.moves).toBe(moves);
  tab.page.playMove("1");
  expect(tab.names).toEqual(["Game 1"]);
});

test("a search that the worker refuses is given up, with the reason", async () => {
  const tab = await searching({ source: "arcade", options: { maxNodes: 300_000 } });
  await tab.finish();
  expect([tab.page.isPending.value, tab.scene.options.depth]).toEqual([false, null]);
  expect(tab.notice).toContain("budget");
});

test("a result that was asked for on another scene is never delivered", async () => {
  const tab = await openTab({ source: "[1, 2]", mode: "practice", practice: { task: "generate" } });
  tab.page.makeExercise();
  await tab.wait();
  tab.page.switchMode("explore");
  await tab.finish();
  expect(tab.scene.source).toBe("[1, 2]");
});

test("an action that waits for a long text to be read keeps its place, unless it is cancelled", async () => {
  const long = `[1, 2] # ${"long ".repeat(30_000)}`;
  const tab = await openTab({ source: "[3, 4]" });
  tab.page.openText(long);
  expect([tab.page.isPending.value, tab.scene.source]).toEqual([true, "[3, 4]"]);
  tab.page.cancel();
  await tab.wait();
  expect(tab.scene.source).toBe("[3, 4]");
  tab.page.openText(long);
  tab.page.switchMode("compare");
  expect([tab.scene.source === long, tab.scene.mode]).toEqual([true, "compare"]);
});

test.each([
  ["Cancel", (tab) => tab.page.cancel()],
  ["a worker that dies", (tab) => tab.killWorkers()],
])("%s ends a search that had been finished once before", async (_, end) => {
  const tab = await openTab({ source: "connect4", options: { plies: 8 } });
  await tab.finish();
  tab.follow({ source: "arcade", options: { depth: 30 } });
  tab.go();
  expect(tab.page.isPending.value).toBe(true);
  await end(tab);
  expect([tab.page.isPending.value, tab.page.session.value.info.kind]).toEqual([false, "connect4"]);
});

test("Cancel stays in the tab that was chosen during the search", async () => {
  const tab = await searching();
  tab.page.switchMode("explore");
  tab.page.cancel();
  expect([tab.page.isPending.value, tab.scene.mode]).toEqual([false, "explore"]);
});

test("Cancel ends a play that was started during the search", async () => {
  const tab = await searching();
  tab.page.switchPlaying();
  tab.page.cancel();
  await tab.wait();
  expect([tab.page.playing.value, tab.scene.moves]).toEqual([false, ""]);
});

test("no Undo restarts a cancelled search that had been left for a link before", async () => {
  const tab = await searching();
  tab.follow({ source: "garden" });
  tab.go();
  tab.page.cancel();
  while (tab.page.state.value.undo.past.length > 0) {
    tab.page.undo();
    expect(tab.page.isPending.value).toBe(false);
  }
});

test("after a reload during a search, Undo after Cancel takes back an edit on screen and in its document", async () => {
  const tab = await searching();
  tab.page.editFormula(FORMULA);
  (await tab.reload()).page.editFormula(`${FORMULA} + 1`);
  tab.page.cancel();
  tab.page.undo();
  expect([tab.page.isPending.value, tab.scene.options.eval, tab.text("Formula 1")]).toEqual([false, FORMULA, FORMULA]);
});

test("cancelling Compare's second search keeps the first, which was finished", async () => {
  const tab = await openTab({ source: "connect4", options: { plies: 8 } });
  await tab.finish();
  tab.page.switchMode("compare");
  tab.page.cancel();
  expect([tab.page.isPending.value, tab.scene.mode, tab.scene.options.plies]).toEqual([false, "explore", 8]);
});
