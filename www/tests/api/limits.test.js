// Wasm's stack is small, so each limit is tried here as well as natively, all the way to a drawing.
import { beforeAll, expect, test } from "vitest";
import { Game, init } from "../../package/node.js";
import { drawFigure, editTree, readScene, testPair } from "../../pkg/prunelab.js";

beforeAll(init);

const nested = (opener, closer) => (depth) => [`${opener.repeat(depth)}1${closer.repeat(depth)}`];
const shallow = { plies: 1 };

test.each([
  ["fileBytes", 8 << 20, (bytes) => ["[1]".padEnd(bytes)]],
  [
    "mazeSide",
    256,
    (side) => [`%P${".".repeat(side - 2)}\n${`%${".".repeat(side - 1)}\n`.repeat(side - 1)}`, { eval: "better" }],
  ],
  ["ghosts", 32, (ghosts) => [`%P. ${"G".repeat(ghosts)}%`, shallow]],
  ["treeNodes", 1_000_000, (nodes) => [`[${"1 ".repeat(nodes - 1)}]`]],
  ["treeDepth", 256, nested("[", "]")],
  ["treeDepth", 256, nested("('a', [", "])")],
  ["treeDepth", 256, (depth) => [nested("max(2, ", ")")(depth)[0], { order: "best" }]],
  [
    "treeDepth",
    256,
    (depth) => [`{${Array.from({ length: depth }, (_, n) => `n${n}: [n${n + 1}], `).join("")}n${depth}: 1}`],
  ],
  [
    "plies",
    256,
    (plies) => ["%P%.G%", { plies, agent: "expectimax", eval: `${"abs(".repeat(64)}score${")".repeat(64)}` }],
  ],
  ["formulaDepth", 64, (depth) => ["fork", { eval: nested("(", ")")(depth)[0] }]],
])("%s holds at %i", { timeout: 60_000 }, (what, limit, sized) => {
  const search = new Game(...sized(limit)).search();
  const step = search.result().lastStep >> 1;
  expect(search.seek(step).index).toBe(step);
  expect(drawFigure(search, { step }, { frame: [900, 500] }).nodes.length).toBeGreaterThan(1);
  expect(() => new Game(...sized(limit + 1))).toThrow(
    expect.objectContaining({ cause: { code: "overLimit", what, limit } }),
  );
});

test("the deepest tree can be edited and saved as a test", () => {
  const [source] = nested("[", "]")(256);
  expect(editTree(new Game(source), source, Array(256).fill(0), { value: "7" })).toBe(source.replace("1", "7"));
  expect(new Game(testPair(new Game(source)).test).search().result().nodes).toBe(256);
});

test("the node budget and the round limit hold exactly", () => {
  expect(new Game("fork", { maxNodes: 24 }).search().result().nodes).toBe(24);
  expect(() => new Game("fork", { maxNodes: 23 }).search()).toThrow("budget of 23 nodes");
  const game = new Game("dither");
  game.play("Stop ".repeat(1999));
  game.step();
  expect([game.info().legal, game.position().outcome]).toEqual([[], "unfinished"]);
});

test("a count that JavaScript cannot hold opens as the largest that it can", () => {
  const huge = "10000000000000000";
  const scene = readScene(
    `{"version": 1, "options": {"maxNodes": ${huge}, "seed": ${huge}}, "view": {"step": ${huge}}}`,
  );
  expect([scene.options.maxNodes, scene.view.step]).toEqual([Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]);
  expect(scene.options.seed).toBe(huge);
  expect(() => readScene(`{"version": ${huge}}`)).toThrow("damaged");
  const tooLarge = new Game("nim 12 12 12 12", { agent: "minimax", maxNodes: 1e16 });
  expect(() => tooLarge.search()).toThrow("budget");
});
