// Nothing that anyone made is lost, and nothing is written over.
import { expect, test } from "vitest";
import { LESSONS } from "../lessons.js";
import { Browser, openTab } from "./browser.js";

const TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
const MINE = "[[7, 1, 9], [4, 6], 5] # mine";
const FORMULA = "score + 10 / food_distance";
const EXERCISE = { source: TREE, mode: "practice", practice: { task: "solve" } };
const MAZE = ["%%%%%%", "%P..G%", "%%%%%%"];

const answerRoot = (tab, value) => tab.page.write([], "value", value);
const rootOf = (tab) => tab.page.entryAt([]).value;

for (const [name, leave] of Object.entries({
  "two links": (tab) => [{ source: "garden" }, { source: TREE }].map((scene) => tab.follow(scene)),
  "a file": (tab) => tab.page.openText(TREE, "other.txt"),
  "two lessons": ({ page }) => LESSONS.slice(0, 2).map(({ id }) => page.openLesson({ id })),
  "a reload during a link's long search, and Cancel": async (tab) => {
    tab.follow({ source: "arcade", options: { depth: 30 } });
    (await tab.reload()).page.cancel();
  },
  "erasing it key by key": (tab) => [...MINE].map((_, erased) => tab.page.editTreeText(MINE.slice(0, -1 - erased))),
  "editing a link to it": (tab) => {
    tab.follow({ source: MINE });
    tab.page.editTreeText(`${MINE} too`);
  },
  "typing another over it": (tab) => tab.page.editTreeText(TREE),
})) {
  test(`a typed tree outlasts ${name}`, async () => {
    const tab = await openTab({ source: "[0]" });
    tab.page.editTreeText(MINE);
    await leave(tab);
    await tab.reload();
    expect(tab.page.closedWork.value).toBe(tab.document("Tree 1"));
    tab.page.backToWork();
    expect(tab.scene).toMatchObject({ source: MINE, drafts: { tree: null } });
    tab.page.editTreeText(`${MINE}!`);
    expect(tab.text("Tree 1")).toBe(`${MINE}!`);
  });
}

test("a visit makes no document until it is edited", async () => {
  const tab = await openTab({ source: "garden", options: { eval: FORMULA } });
  tab.page.configure({ agent: "minimax" });
  tab.page.advance();
  tab.follow({ source: TREE });
  expect(tab.names).toEqual([]);
  tab.page.editTreeText(`${TREE} # a note`);
  expect(tab.names).toEqual(["Tree 1"]);
});

test("a game that someone played is work, and Back returns to it after a link and a reload", async () => {
  const tab = await openTab({ source: "tictactoe", mode: "play" });
  await tab.finish();
  tab.page.playMove("5");
  await tab.wait();
  await tab.finish();
  const { moves } = tab.scene;
  expect(moves).toMatch(/^5 \d$/);
  tab.follow({ source: "garden" });
  await tab.reload();
  expect(tab.page.readDocument(tab.document("Game 1")).moves).toBe(moves);
  tab.go();
  expect(tab.scene.moves).toBe(moves);
  tab.page.playMove(tab.page.session.value.info.legal[0]);
  expect(tab.names).toEqual(["Game 1"]);

  tab.page.goToDecision(0);
  await tab.finish();
  tab.page.playMove("1");
  expect(tab.names).toEqual(["Game 2", "Game 1"]);
});

test("Back and Forward go between two links, each as it was left", async () => {
  const tab = await openTab({ source: TREE });
  tab.page.seek(3);
  tab.follow({ source: "garden" });
  tab.page.advance();
  const garden = tab.scene;
  tab.go();
  expect(tab.scene).toMatchObject({ source: TREE, view: { step: 3 } });
  await tab.reload();
  tab.go(1);
  expect(tab.scene).toEqual(garden);
});

test("a tournament's table outlasts a reload, and says when its formula has changed", async () => {
  const lab = { games: 3, entrants: [{ agent: "alphabeta", depth: 1, eval: null }] };
  const tab = await openTab({ source: "fork", mode: "lab", panel: "tournament", lab, options: { maxRounds: 20 } });
  tab.page.runTournament();
  await tab.finish();
  const table = tab.page.results.value;
  expect(table.games[0]).toHaveLength(3);
  tab.follow({ source: TREE });
  (await tab.reload()).page.openWork(tab.document("Tournament 1"));
  expect([tab.page.results.value, tab.page.isTableStale.value]).toEqual([table, false]);
  tab.page.editFormula(FORMULA);
  expect([tab.page.results.value, tab.page.isTableStale.value]).toEqual([table, true]);
  tab.page.undo();
  expect(tab.page.isTableStale.value).toBe(false);
});

test("Undo spares a maze that another tab has since edited", async () => {
  const browser = new Browser();
  const first = await browser.open({ source: "fork", mode: "lab", panel: "editor" });
  first.page.editMaze(MAZE);
  await first.wait();
  const second = await browser.open();
  second.page.editMaze(MAZE.with(1, "%Po.G%"));
  first.activate().page.configure({ depth: 1 });
  first.page.undo();
  first.page.undo();
  expect(first.notice).toContain("Another tab");
  expect([first.text("Maze 1"), second.text("Maze 1")]).toEqual(Array(2).fill(expect.stringContaining("%Po.G%")));
});

test("a tab that is behind writes a new document, and an idle one leaves the autosave alone", async () => {
  const browser = new Browser();
  const first = await browser.open({ source: "[0]" });
  first.page.editTreeText(MINE);
  await first.wait();
  const second = await browser.open();
  second.page.editTreeText(`${MINE}, newer`);
  await second.wait();
  await first.reload();
  expect(browser.localStorage.get("prunelab.scene")).toContain("newer");
  first.page.editTreeText(`${MINE}, behind`);
  expect([first.text("Tree 1"), first.text("Tree 2")]).toEqual([`${MINE}, newer`, `${MINE}, behind`]);
});

test("loading a file of work replaces nothing, and is a step to undo", async () => {
  const tab = await openTab({ source: "[0]" });
  tab.page.editTreeText(MINE);
  const file = tab.page.workText();
  await tab.wait();
  tab.page.editTreeText(`${MINE}, changed`);
  tab.page.loadWork(file);
  tab.page.loadWork(file);
  expect([tab.text("Tree 1"), tab.text("Tree 2"), tab.names.length]).toEqual([`${MINE}, changed`, MINE, 2]);
  tab.page.undo();
  expect([tab.names, tab.text("Tree 1")]).toEqual([["Tree 1"], `${MINE}, changed`]);
});

test("the same tree under two rules is two exercises, and a link's answers replace neither", async () => {
  const inclusive = { ...EXERCISE, options: { cutoff: "inclusive" } };
  const withAnswers = { ...EXERCISE, practice: { task: "solve", sheet: { entries: [{ path: [], value: "43" }] } } };
  const tab = await openTab(EXERCISE);
  answerRoot(tab, "41");
  tab.follow(inclusive);
  answerRoot(tab, "42");
  const shown = [withAnswers, EXERCISE, inclusive].map((link) => tab.follow(link) ?? rootOf(tab));
  expect(shown).toEqual(["43", "41", "42"]);
});

test("each rule in the menu keeps its own answers, and Clear leaves no empty document", async () => {
  const tab = await openTab(EXERCISE);
  answerRoot(tab, "41");
  tab.page.configure({ cutoff: "inclusive" });
  expect(rootOf(tab)).toBe("41");
  answerRoot(tab, "42");
  tab.page.configure({ cutoff: "strict" });
  expect(rootOf(tab)).toBe("41");
  tab.page.changeSheet({ entries: [] });
  for (const mode of ["explore", "practice"]) tab.page.switchMode(mode);
  expect([rootOf(tab), tab.names]).toEqual(["", ["Exercise 2"]]);
});

test("a formula outlasts a preset and a visit to tic-tac-toe", async () => {
  const tab = await openTab({ source: "garden", mode: "lab" });
  const afterAVisit = () => {
    for (const source of ["tictactoe", tab.page.builtInMaze("fork")]) tab.page.openSource(source);
    return tab.scene.options.eval;
  };
  tab.page.editFormula(FORMULA);
  expect(afterAVisit()).toBe(FORMULA);
  tab.page.chooseEvaluation("better");
  expect(afterAVisit()).toBe("better");
  tab.page.chooseEvaluation(tab.document("Formula 1").id);
  tab.page.editFormula(`${FORMULA} + 1`);
  expect([tab.names, tab.text("Formula 1")]).toEqual([["Formula 1"], `${FORMULA} + 1`]);
});

test.each(["P", "nim 3", "garden"])("typing %s in the tree's box does not turn the page into a game", async (text) => {
  const tab = await openTab({ source: TREE });
  for (let typed = 1; typed <= text.length; typed++) tab.page.editTreeText(text.slice(0, typed));
  expect([tab.page.session.value.info.kind, tab.scene.drafts.tree]).toEqual(["tree", text]);
  tab.page.editTreeText(MAZE.join("\n"));
  expect(tab.page.session.value.info.kind).toBe("maze");
});

test("an embedded view's way out carries its answers into My work, once", async () => {
  const embed = await new Browser().open(EXERCISE, "?embed");
  answerRoot(embed, "41");
  const link = embed.page.linkToFullPage(embed.page.state.value);
  const browser = new Browser();
  await browser.openAddress(link);
  const tab = await browser.openAddress(link);
  expect([rootOf(tab), tab.names, tab.url]).toEqual(["41", ["Exercise 1"], "https://example.test/"]);
});

test("Undo and Back get past a finding, to deleted lines and a maze", async () => {
  const code = "class MinimaxAgent:\n    def getAction(self, state):\n        pass\n";
  const tab = await openTab({ source: "fork", mode: "lab", panel: "editor" });
  tab.page.editMaze(MAZE);
  tab.page.openText(code);
  tab.page.editCode(code.slice(0, -5));
  await tab.wait();
  expect(tab.scene.source).toContain("the finding");
  tab.page.undo();
  expect([tab.scene.source, tab.page.code.value]).toEqual([expect.stringContaining("the finding"), code]);
  tab.page.backToWork();
  expect(tab.scene.panel).toBe("editor");
  tab.go();
  tab.go();
  expect([tab.scene.panel, tab.page.openDocument(tab.page.state.value, "maze")]).toEqual([
    "editor",
    tab.document("Maze 1"),
  ]);
});

test("a saved game is cut short neither by switching sides nor by the search's own moves", async () => {
  const tab = await openTab({ source: "garden", mode: "lab", panel: "controls" });
  tab.page.playMove(tab.page.result.value.action);
  await tab.wait();
  tab.page.configure({ cutoff: "inclusive" });
  tab.page.advance();
  tab.page.undo();
  tab.page.playMove(tab.page.result.value.action);
  const [{ moves }, names] = [tab.scene, tab.names];
  tab.page.goToDecision(0);
  tab.page.switchChallenge();
  expect([names, tab.page.readDocument(tab.document("Game 1")).moves]).toEqual([["Game 1"], moves]);
});

test("a table outlasts a lesson's tournament, and the undoing of what was set while it ran", async () => {
  const lab = { games: 2, entrants: [{ agent: "alphabeta", depth: 1, eval: "score" }] };
  const tab = await openTab({ source: "fork", mode: "lab", panel: "tournament", lab, options: { maxRounds: 20 } });
  tab.page.runTournament();
  tab.page.changeLab({ games: 3 }, ["tournament"]);
  const isTournament = ({ scene }) => scene.panel === "tournament";
  const { id, pages } = LESSONS.find(({ pages }) => pages.some(isTournament));
  tab.page.openLesson({ id, page: pages.findIndex(isTournament) });
  await tab.work();
  tab.page.undo();
  await tab.finish();
  tab.page.undo();
  expect([tab.page.results.value.games[0].length, tab.page.isTableStale.value]).toEqual([2, false]);
});

test.each([
  ["Undo", (tab) => tab.page.undo(), (tab) => tab.page.redo()],
  ["the browser's Back", (tab) => tab.go(), (tab) => tab.go(1)],
  ["deleting the code", (tab) => tab.page.deleteDocument(tab.document("Code 1").id), (tab) => tab.page.undo()],
])("a finding goes with its code by %s, and comes back with it", async (_, leave, comeBack) => {
  const tab = await openTab({ source: TREE, mode: "autograder", panel: "python" });
  const shown = () => [tab.page.code.value !== "", tab.page.session.value.finding !== undefined];
  tab.page.openText("class MinimaxAgent:\n    pass\n");
  await tab.wait();
  leave(tab);
  expect(shown()).toEqual([false, false]);
  comeBack(tab);
  expect(shown()).toEqual([true, true]);
});

test("Undo brings back the table that a second run replaced", async () => {
  const lab = { games: 4, entrants: [{ agent: "alphabeta", depth: 1, eval: "score" }] };
  const tab = await openTab({ source: "fork", mode: "lab", panel: "tournament", lab, options: { maxRounds: 20 } });
  for (const games of [4, 2]) {
    tab.page.changeLab({ games }, ["tournament"]);
    tab.page.runTournament();
    await tab.finish();
  }
  tab.page.undo();
  expect(tab.page.results.value.games[0]).toHaveLength(4);
});

test("after a renaming, Undo keeps a game and its screen together", async () => {
  const tab = await openTab({ source: "connect4", options: { plies: 2 } });
  tab.page.playMove("4");
  tab.page.renameDocument(tab.document("Game 1").id, "Mine");
  for (let move = 0; move < 3; move++) tab.page.advance();
  tab.page.undo();
  expect(tab.page.readDocument(tab.document("Mine")).moves).toBe(tab.scene.moves);
});

test("an editor that was emptied stays empty after a reload", async () => {
  const tab = await openTab({ mode: "autograder", panel: "python" });
  for (const text of ["import util", ""]) tab.page.editCode(text);
  expect([(await tab.reload()).page.code.value, tab.names]).toEqual(["", ["Code 1"]]);
});
