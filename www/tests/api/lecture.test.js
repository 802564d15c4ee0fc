// The example lecture says what its pages show, and each of our lessons is the same in both languages.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as engine from "../../pkg/prunelab.js";
import { LESSONS, lessonNamed } from "../lessons.js";

const lecture = lessonNamed("lecture");

const settingsOf = ({ scene, walk, until, drag, points, choices, problem }) => ({
  ...{ scene, walk, until, drag, points, problem },
  choices: choices.map(({ isRight }) => isRight),
});

test.each([...LESSONS, lecture])("$id has the same examples in Chinese, and no problem", ({ pages, inChinese }) => {
  expect(inChinese.pages.map(settingsOf)).toEqual(pages.map(settingsOf));
  expect(pages.flatMap(({ problem }) => problem ?? [])).toEqual([]);
});

test("a link of release 2 to a lesson's page has the search of that page", () => {
  const lines = readFileSync("crate/tests/release-2/lesson-pages.jsonl", "utf8").trim().split("\n");
  const searchOf = ({ source, options, moves, ply, mode, rival }) => [
    source,
    options,
    moves,
    ply,
    mode === "compare" && rival,
  ];
  const pageOf = ({ lesson }) => LESSONS.find(({ id }) => id === lesson.id).pages[lesson.page].scene;
  const differs = (scene) => JSON.stringify(searchOf(scene)) !== JSON.stringify(searchOf(pageOf(scene)));
  // That page has another example now. Its link shows its own search, without the page's words.
  expect(
    lines
      .map(engine.readScene)
      .filter(differs)
      .map(({ lesson }) => [lesson.id, lesson.page]),
  ).toEqual([["monte-carlo", 3]]);
});

function open(heading) {
  const page = lecture.pages.find(({ title }) => title.startsWith(heading));
  const { scene } = page;
  const game = engine.gameOf(scene);
  const search = game.search();
  const under = (options) => engine.gameOf({ ...scene, options: { ...scene.options, ...options } }).search();
  const leaves = (path = []) => {
    const children = search.children(path);
    return children.length > 0 ? children.flatMap((child) => leaves(child.path)) : [search.node(path)];
  };
  return {
    ...{ page, scene, game, search, under, result: search.result() },
    labels: () => search.children([]).map(({ label }) => label),
    rival: () => engine.searchWithin(game, { rival: scene.rival }, 1e9).result(),
    pruned: () => leaves().flatMap(({ status, path }) => (status === "pruned" ? [path.join("")] : [])),
  };
}

/** By heading: what the page shows, what that must be, and the figures that its words must have in both languages. */
const CLAIMS = {
  "The game tree": [({ result }) => [result.action, result.value], ["6", 0]],
  "Your turn: the best move": [({ labels }) => labels(), ["2", "5", "1"], ["2", "5", "1"]],
  "Pacman is MAX": [({ game }) => game.info().plies, 4],
  "What minimax costs": [
    () => [new engine.Game("tictactoe", { agent: "minimax" }).search().result().nodes, 35n ** 80n > 10n ** 123n],
    [549_945, true],
    ["549,945"],
  ],
  "Must we look": [
    ({ search, scene }) => (({ bound, value, skipped }) => [bound, value, skipped])(search.seek(scene.view.step).cut),
    [6, 4, 2],
    ["6", "4"],
  ],
  "Alpha-beta, step by step": [({ pruned, labels }) => [pruned(), labels()[2]], [["11", "12"], "3"]],
  "Your turn: pruning": [({ pruned, labels }) => [pruned(), labels()[0]], [["11"], "8"], ["8", "6", "14"]],
  "Your turn: the window": [
    ({ search, scene }) => search.seek(search.node(scene.quiz.at).steps[0]).stack.at(-1).window.beta,
    7,
    ["7"],
  ],
  "One layer deeper": [({ pruned }) => pruned(), ["011", "110", "111"], ["9", "4"]],
  "Pruning never changes": [
    ({ result, rival, labels }) => [result.value, rival().value, result.choice === rival().choice, labels()[1]],
    [6, 6, true, "≤4"],
    ["6", "≤4"],
  ],
  "The order of the moves": [({ result, rival }) => [result.leaves, rival().leaves], [9, 5], ["9", "5"]],
  "One decision in a real maze": [
    ({ result, under }) =>
      (({ nodes, choice }) => [nodes, result.nodes, choice === result.choice])(under({ agent: "minimax" }).result()),
    [3356, 365, true],
    ["3,356", "365"],
  ],
  "Depth matters": [({ result, rival }) => [result.action, rival().action], ["West", "East"]],
  "Pacman waits": [({ labels, result }) => [labels(), result.action], [["8", "8"], "Stop"], ["8"]],
  "A better evaluation": [
    ({ game }) => {
      for (let move = 0; move < 20 && game.info().legal.length > 0; move++) game.step();
      return game.position().outcome;
    },
    "win",
  ],
  "Is the worst case": [
    ({ result, rival }) => [result.action, result.value < -400, rival().action],
    ["West", true, "East"],
  ],
  "Your turn: a gamble": [
    ({ labels }) => [labels(), new engine.Game("[[5, 7], [0, 14]]", {}).search().result().choice],
    [["6", "7"], 0],
    ["6", "7"],
  ],
};

test.each(Object.entries(CLAIMS))("the lecture's page “%s”", (heading, [shown, expected, figures = []]) => {
  const opened = open(heading);
  expect(shown(opened)).toEqual(expected);
  for (const words of [opened.page.en, opened.page.zh])
    expect(words.match(/≤?\d+(,\d+)*/g) ?? []).toEqual(expect.arrayContaining(figures));
});

test("the lecture's x is pruned for up to 6", () => {
  const { under, scene } = open("An exam question");
  expect([6, 6.5].map((x) => under({ let: { x } }).node(scene.quiz.at).status)).toEqual(["pruned", "done"]);
});
