// A seeded random walk over every control. Whenever the page is at rest, it must show what a fresh search gives.

import { init } from "../../package/node.js";
import { gameOf, readScene } from "../../pkg/prunelab.js";
import { expect, TREE, test } from "./fixtures.js";

const [LEGS, ACTIONS] = [25, 40];
const TEXTS = [
  TREE,
  "max(min(1, 2), chance(3, min(4, 5)))",
  "[[1, 2",
  "%%%%%%\n%P.oG%\n%%%%%%",
  "%%%\n%.%\n%%%",
  "tictactoe X../.O./...",
  "score + 3 / food_distance",
  "0/0",
  "*** FAIL: a.test",
  "7",
  "",
];

async function wander({ seed, actions, texts }) {
  let state = seed;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  const fire = (target, ...types) => {
    for (const type of types) target.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const controls = (selector) => [...(document.querySelector("dialog") ?? document).querySelectorAll(selector)];
  const enter = (selector, values) => {
    const field = pick(controls(selector));
    if (field) fire(Object.assign(field, { value: pick(values(field)) }), "input", "change");
  };
  const leavesPage = /Open…|Choose|Print|Present|Copy|SVG|PNG|TikZ|DOT|CSV|Download|Save|\.test|中文/;
  const press = () =>
    pick(
      controls("button, input[type=checkbox]").filter((button) => !leavesPage.test(button.title + button.textContent)),
    )?.click();
  const moves = [
    press,
    press,
    press,
    () => enter("select", (select) => [...select.options].map(({ value }) => value)),
    () => enter("input[type=number]", () => ["", "0", "1", "2", "3", "9", "300"]),
    () => enter("input[type=range]", ({ max }) => [0, max, max >> 1, max >> 2]),
    () => enter("textarea, input[type=text]:not([readonly])", () => texts),
    () =>
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", {
          bubbles: true,
          cancelable: true,
          key: pick(["ArrowLeft", "ArrowRight", "PageUp", "PageDown", "o", "p", "c", " ", "[", "]", "+", "0"]),
        }),
      ),
    () =>
      pick(controls("[role=tree]"))?.dispatchEvent(
        new KeyboardEvent("keydown", { key: pick(["ArrowDown", "End", "ArrowLeft", "ArrowRight", "Enter"]) }),
      ),
    () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pick([...texts, "arcade"]));
      if (pick([true, false, false])) dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
  ];
  for (let action = 0; action < actions; action++) {
    pick(moves)();
    await new Promise((resolve) => setTimeout(resolve));
  }
  for (const name of ["Close", "Pause", "Cancel"]) {
    for (const button of document.querySelectorAll("button"))
      if (button.title === name || button.textContent === name) button.click();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  dispatchEvent(new Event("pagehide"));
  return {
    saved: sessionStorage["prunelab.scene"],
    counts: document.querySelector("footer .counts")?.textContent,
  };
}

for (const seed of [1, 2, 3]) {
  test(`${LEGS * ACTIONS} random actions from seed ${seed}`, async ({ app, page }) => {
    test.setTimeout(600_000);
    await init();
    await app.open({ source: "garden", options: { maxNodes: 20_000_000 } });
    let compared = 0;
    for (let leg = 1; leg <= LEGS; leg++) {
      const { saved, counts } = await page.evaluate(wander, {
        seed: seed * 1_000_003 + leg * 7_919,
        actions: ACTIONS,
        texts: TEXTS,
      });
      if (!counts || counts.includes("|")) continue;
      const scene = readScene(saved);
      const search = gameOf(scene).search();
      const { lastStep } = search.result();
      const { index, nodes, pruned } = search.seek(Math.min(scene.view.step ?? lastStep, lastStep));
      expect(counts.replaceAll(",", "")).toContain(
        `step ${index} of ${lastStep}searched ${nodes}moves pruned ${pruned}`,
      );
      compared++;
    }
    expect(compared).toBeGreaterThan(5);
  });
}
