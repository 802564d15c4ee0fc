// What is printed and exported must be what the clicker shows.
import { expect, test } from "vitest";
import { openTab } from "./browser.js";

const TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
const placeOf = ({ ply, moves, view, quiz }) => (quiz ? [quiz.revealed, quiz.why, view.step] : [ply, moves, view.step]);

test.each([
  ["", TREE],
  ["step=3 until=9", TREE],
  ["walk pace=cuts compare rival.cutoff=inclusive", "[[3, 12], [3, 4, 6], [1, 5]]"],
  ["walk depth=3", "fork"],
  ["walk pace=hits table", "nim 2 3"],
  ["walk=game step=0 moves=5 ply=0 plies=2", "tictactoe"],
  ["walk=game", "fork"],
  ["ask=pruned", TREE],
])("the clicker goes through the clicks of %j", async (settings, source) => {
  const text = `\`\`\`prunelab ${settings}\n${source}\n\`\`\`\n\n---\n\n# The end`;
  const tab = await openTab({ source: "[0]", mode: "lessons", lesson: { text } });
  tab.page.presenting.value = true;
  const [{ scene, walk, until, drag, points }] = tab.engine.readLesson(text).pages;
  const expected = tab.engine.clicksOf({ scene, walk, until, drag, points });
  const shown = [];
  while (tab.scene.lesson.page === 0 && shown.length <= expected.length) {
    shown.push(placeOf(tab.scene));
    tab.page.click(1);
    await tab.finish();
  }
  expect(shown).toEqual(expected.map(placeOf));
});
