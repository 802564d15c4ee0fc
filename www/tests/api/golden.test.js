// Each figure is compared with its file in golden/. After a change that is meant, look at the new pictures:
// `npx vitest run golden --update` writes them.
import { beforeAll, expect, test } from "vitest";
import { Game, init } from "../../package/node.js";
import { exportFigure, exportMaps, mapFrontier, mapOf, searchWithin } from "../../pkg/prunelab.js";

beforeAll(init);

const TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
const frame = [900, 480];
const sheet = { entries: [{ path: [0], value: "3", alpha: "-inf", beta: "3" }], cuts: [[1, 2]], choice: 0 };

const FIGURES = {
  "textbook.svg": { source: TREE },
  "textbook.tex": { source: TREE, format: "tikz" },
  "textbook.dot": { source: TREE, format: "dot" },
  "deep-cutoff.svg": { source: "[[6, 8], [[[4, 9], 7], 9]]", view: { step: 11 }, style: { frame } },
  "chance.svg": { source: "max('A', chance(0.25: 8, 0.75: min(1/3, 2)), min(('B', 1), 9))", style: { theme: "dark" } },
  "reordered.svg": { source: TREE, options: { order: "best", cutoff: "fail-hard" }, style: { theme: "grey" } },
  "wide.svg": { source: `[${"1 ".repeat(500)}]`, view: { step: 401 }, style: { frame } },
  "sheet.svg": { source: TREE, style: { sheet } },
  "peek.svg": { source: "[[5], [2, [8, 9]]]", view: { peek: [1, 1] } },
  "rival.svg": { source: TREE, options: { agent: "minimax" }, rival: { agent: "alphabeta" } },
  "maze-cut.svg": { source: "fork", view: { step: 42 }, style: { frame } },
  "maze-squeezed.svg": { source: "plaza", options: { depth: 4 }, view: { step: 806 }, style: { frame } },
  "maze-folded.svg": { source: "garden", options: { depth: 4 }, style: { frame } },
  "tictactoe.svg": { source: "tictactoe XOX/O../.X.", view: { step: 20, hideUnvisited: true }, style: { frame } },
};

test.each(Object.entries(FIGURES))("%s", async (name, { source, options, view = {}, style = {}, rival, format }) => {
  const game = new Game(source, options);
  const search = game.search();
  const peek = view.peek && search.peek(view.peek);
  const { text } = exportFigure(
    format ?? "svg",
    search,
    view,
    style,
    peek,
    rival && searchWithin(game, { rival }, 1e9),
  );
  await expect(text).toMatchFileSnapshot(`golden/${name}`);
});

test("map.svg", async () => {
  const search = new Game("plaza", { depth: 2 }).search();
  const { text } = exportMaps("svg", [{ title: "<plaza>", map: mapOf(search), frontier: mapFrontier(search, 50) }], {});
  await expect(text).toMatchFileSnapshot("golden/map.svg");
});
