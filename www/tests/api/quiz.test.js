// Questions about a search: their answers, their pictures and their marking.
import { expect, test } from "vitest";
import * as engine from "../../pkg/prunelab.js";
import "../lessons.js";

const TEXTBOOK = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
const DEEP = "b=2 5 6 7 4 3 2 9 1";
const UNKNOWN = "[[3, 12, 8], [?x, 4, 6], [14, 5, 2]]";

function ask(source, quiz, options = {}, choices = []) {
  const scene = engine.readScene(JSON.stringify({ version: 2, source, options, quiz, view: { step: 0 } }));
  const game = engine.gameOf(scene);
  const search = game.search();
  const asking = [game, search, scene, Uint8Array.from(choices)];
  const posed = engine.poseQuiz(...asking);
  const draw = ({ view, style }) => engine.drawFigure(search, view, { ...style, frame: [1100, 480] });
  return { ...posed, search, draw, mark: (response) => engine.markQuiz(...asking, response) };
}

test("the pruned leaves are named by their letters, and the walk stops at each cut", () => {
  const { answer, mark, why, search, draw, pictures } = ask(TEXTBOOK, { ask: "pruned" });
  expect(answer.leaves).toEqual(["e", "f"]);
  expect(why.map(({ step }) => search.seek(step).cut.skipped)).toEqual([2]);
  const pruned = draw(pictures.revealed).nodes.filter(({ status }) => status === "pruned");
  expect(pruned.map(({ name }) => name)).toEqual(["e", "f"]);
  expect(mark({ picked: [5, 4] }).code).toBe("right");
  expect(mark({ picked: [4, 8] })).toEqual({ code: "wrongLeaves", searched: ["i"], missed: 1 });
});

test("a question about the move numbers the root's nameless moves, and letters no leaf", () => {
  const written = (source) => {
    const { pictures, draw } = ask(source, { ask: "move" });
    const all = [pictures.hidden, pictures.revealed, { view: { step: 9 }, style: pictures.explained }];
    return all.map((picture) => draw(picture).nodes.flatMap(({ action, name }) => action ?? name ?? []));
  };
  expect(written(TEXTBOOK)).toEqual(Array(3).fill(["#1", "#2", "#3"]));
  expect(written("['A', ['B', 4, 7], ['C', 2, 9]]")).toEqual(Array(3).fill(["A", "B", "C"]));
});

test("leaves keep their own names, and no letter is the name of an unknown", () => {
  const letters = (source) => ask(source, { ask: "move" }).leaves.map(({ letter }) => letter);
  expect(letters("['A', ['B', ('D', 4), ('E', 7)], ['C', ('F', 2), ('G', 9)]]")).toEqual(["D", "E", "F", "G"]);
  expect(letters("[[1, ?b], [3, 4]]")).toEqual(["a", "c", "d", "e"]);
});

test.each([
  [TEXTBOOK, { order: "best" }],
  ["[[2, 4], [9, 7], [5, 6]]", { order: "best" }],
  [TEXTBOOK, { agent: "mcts" }],
  ["plaza", { depth: 3, eval: "better" }],
  ["plaza", { depth: 2, deepen: true }],
  ["plaza", { agent: "reflex" }],
  ["tictactoe", { agent: "mcts" }],
  ["connect4 445", { plies: 5, table: true }],
  ["players=3 b=2 (4,1,2) (2,5,6) (6,3,1) (1,7,4) (3,2,7) (8,4,3) (5,6,5) (7,1,2)", {}],
])("a hidden picture of %s %j has nothing of the search", (source, options) => {
  for (const kind of ["move", "value"]) {
    const { pictures, draw, why, search, answer } = ask(source, { ask: kind }, options);
    const { nodes } = draw(pictures.hidden);
    expect(nodes.filter(({ leaf, range, label }) => !leaf && !range && label)).toEqual([]);
    expect(new Set(nodes.map(({ status }) => status))).toEqual(new Set(["done"]));
    const moves = nodes.filter(({ path }) => path.length === 1).map(({ path }) => path[0]);
    expect(moves).toEqual([...moves.keys()]);
    expect(draw(pictures.revealed).nodes.length).toBeGreaterThan(1);
    expect(why.at(-1).step).toBe(search.result().lastStep);
    if (kind === "move") expect(answer.chosen.name ?? String(answer.chosen.number)).toBe(search.result().action);
  }
});

test.each([
  ["[[3, 5], [3, 9], [3, 1]]", {}],
  ["root=min\n[[3, 1], [3, 2], [3, 9]]", {}],
  ["tictactoe X...O....", {}],
  ["tictactoe X.......O", { table: true }],
  ["nim 2 3 3", {}],
  ["connect4 445", { plies: 4, deepen: true }],
  ["plaza", { depth: 2 }],
  ["max(chance(2, 4), min(3, 5), min(3, 1), chance(3, 3))", {}],
])("the moves that tie in %s %j are those that minimax finds", (source, options) => {
  const right = (more) => {
    const { chosen, ties } = ask(source, { ask: "move" }, { ...options, ...more }).answer;
    return [chosen, ...ties].map(({ number }) => number).sort((a, b) => a - b);
  };
  const expected = right({ agent: "minimax", deepen: false, table: false });
  for (const cutoff of ["strict", "inclusive", "fail-hard"]) expect(right({ cutoff })).toEqual(expected);
});

test("a tied move is right, though the search only bounded it", () => {
  const { mark } = ask("[[3, 5], [3, 9], [3, 1]]", { ask: "move" }, { cutoff: "inclusive" });
  expect([0, 1, 2].map((index) => mark({ picked: [index] }).code)).toEqual(["right", "right", "wrongMove"]);
  expect(mark({}).code).toBe("blank");
});

test("a node's value is what it returns, or the bound that this proves", () => {
  const { answer, mark } = ask(TEXTBOOK, { ask: "value", at: [1] });
  expect(answer).toMatchObject({ value: "2", bound: "≤2" });
  expect(["2", "<=2", "two"].map((text) => mark({ text }).code)).toEqual(["right", "right", "unreadable"]);
  expect(mark({ text: "6" })).toEqual({ code: "wrongValue", isTooHigh: true });
});

test("a window is the one on arrival, and its walk shows where each side was set", () => {
  const { answer, pictures, why, search, mark } = ask("b=2 5 6 7 4 8 9 7 1 ", { ask: "window" });
  expect(pictures.explained.marked.path).toEqual([1, 1]);
  expect(answer).toMatchObject({ alpha: "6", beta: "9" });
  expect(why.map(({ step }) => search.seek(step).stack.at(-1).path)).toEqual([[], [1], [1, 1]]);
  expect(mark({ alpha: "6", beta: "inf" })).toMatchObject({ isAlphaWrong: false, isBetaWrong: true });
});

test("a range is shown at a value on each side of it", () => {
  const { answer, why, mark, draw, pictures } = ask(UNKNOWN, { ask: "range" });
  expect(answer.values.ranges).toEqual(["x < 3"]);
  expect(draw(pictures.hidden).nodes.map(({ label }) => label)).toContain("x");
  expect(why.map(({ holding: [, value] }) => Number(value) < 3)).toEqual([true, false]);
  expect(mark({ text: "x <= 3" })).toEqual({ code: "wrongRange", value: "3", happens: false });
});

test("every right choice must be ticked, and no other", () => {
  const { mark } = ask(TEXTBOOK, { ask: "choice" }, {}, [1, 0, 1]);
  expect(mark({ picked: [2, 0] }).code).toBe("right");
  expect(mark({ picked: [0, 1] })).toEqual({ code: "wrongChoices", wrong: 1, missed: 1 });
});

test.each([
  ["ask=pruned agent=minimax", TEXTBOOK, "asksOfAlphaBeta"],
  ["ask=pruned depth=3", "plaza", "tooLargeToAsk"],
  ["ask=window at=[1,2]", TEXTBOOK, "asksOfUnvisited"],
  ["ask=value at=[1,1]", DEEP, "asksOfUnvisited"],
  ["ask=value at=[7]", TEXTBOOK, "noNodeToAsk"],
  ["ask=value at=[0,0]", TEXTBOOK, "asksOfLeaf"],
  ["ask=move at=[0]", TEXTBOOK, "asksOfNoNode"],
  ["ask=move", "chance(1, 2)", "noMoveToAsk"],
  ["ask=range", TEXTBOOK, "noUnknowns"],
  ["ask=choice", TEXTBOOK, "noChoices"],
  ["ask=move play", "fork", "asksOfOtherScreen"],
])("a page with %s is refused", (settings, source, code) => {
  const [page] = engine.readLesson(`\`\`\`prunelab ${settings}\n${source}\n\`\`\`\n`).pages;
  expect(page.problem).toMatchObject({ cause: { code }, at: { line: 1 } });
});
