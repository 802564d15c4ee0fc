// The layout has no font to measure with. Here the browser's own font says whether its guesses hold.
import { Game, init } from "../../package/node.js";
import { exportFigure } from "../../pkg/prunelab.js";
import { expect, TREE, test } from "./fixtures.js";

const SAMPLED_STEPS = 40;
const NAMED =
  "['Wimbledon', ['MMMM', ('甲乙丙', -1000), ('W@W', 1/3)], chance('αβ', 0.25: ('mmm', 88), 0.75: ('—', -inf))]";

const SCENES = {
  "the textbook tree": { source: TREE },
  "wide names and long numbers": { source: NAMED },
  "reordered moves": {
    source: "b=3 3 12 8 2 4 6 14 5 2 7 1 9 3 12 8 2 4 6 14 5 2 7 1 9 10 11 0",
    options: { order: "best" },
  },
  "a maze with a formula": { source: "garden", options: { depth: 3, eval: "better" } },
  "a large maze": { source: "arcade", options: { depth: 3, cutoff: "inclusive" } },
  expectimax: { source: "pincer", options: { agent: "expectimax" } },
  "tic-tac-toe": { source: "tictactoe X../.O./..." },
  "an eager search": { source: TREE, mode: "compare", rival: { mistakes: ["eager-successors"] } },
  "unevaluated leaves": {
    source: "[3, 12, [2, [4, 5]]]",
    mode: "compare",
    rival: { mistakes: ["terminal-not-checked"] },
  },
};

/** Runs in the page. Gives each pair of texts whose ink meets, and the number of texts looked at. */
async function overlaps(samples) {
  const slider = document.querySelector("input[aria-valuetext]");
  const found = new Set();
  let looked = 0;
  for (let sample = 0; sample <= samples; sample++) {
    slider.valueAsNumber = Math.round((sample / samples) * slider.max);
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    for (const { texts } of document.querySelectorAll(".tree canvas")) {
      // The layers' names are drawn last, on a band that hides the tree where it slides under them.
      const firstLayer = texts.findLastIndex(({ x }) => x !== texts.at(-1).x) + 1;
      for (const group of [texts.slice(0, firstLayer), texts.slice(firstLayer)]) {
        looked += group.length;
        for (const [index, a] of group.entries()) {
          const meets = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
          for (const b of group.slice(0, index).filter(meets))
            found.add(`${a.text} | ${b.text} at step ${slider.value}`);
        }
      }
    }
  }
  return { found: [...found], looked };
}

for (const language of ["en", "zh"]) {
  for (const [name, scene] of Object.entries(SCENES)) {
    test(`no text overlaps in ${name}, in ${language}`, async ({ app, page }) => {
      await app.open({ ...scene, pace: "steps" }, `?lang=${language}`);
      const { found, looked } = await page.evaluate(overlaps, SAMPLED_STEPS);
      expect(found).toEqual([]);
      expect(looked).toBeGreaterThan(5 * SAMPLED_STEPS);
    });
  }
}

test("the tree is set in the page's own Inter", async ({ app }) => {
  await app.open({ source: TREE });
  const widths = await app.canvas.evaluate((canvas) => {
    const context = canvas.getContext("2d");
    const { left, right, size } = canvas.texts.find(({ text }) => text === "Leaves");
    const inkIn = (family) => {
      context.font = `700 ${size}px ${family}`;
      const { actualBoundingBoxLeft, actualBoundingBoxRight } = context.measureText("Leaves");
      return actualBoundingBoxLeft + actualBoundingBoxRight;
    };
    return { drawn: right - left, inter: inkIn("Inter, monospace"), arial: inkIn("Arial") };
  });
  expect(Math.abs(widths.drawn - widths.inter)).toBeLessThan(Math.abs(widths.drawn - widths.arial));
});

test("no text overlaps in an exported figure, where there is no Inter", async ({ page }) => {
  await init();
  for (const { source, options } of Object.values(SCENES)) {
    const search = new Game(source, options).search();
    for (const step of [search.cutStep(1), undefined]) {
      await page.setContent(exportFigure("svg", search, { step }, { frame: [760, 480] }).text.replace("Inter, ", ""));
      const boxes = await page.locator("text").evaluateAll((texts) =>
        texts.map((text) => {
          const { x, width } = text.getBBox();
          const [baseline, size] = ["y", "font-size"].map((name) => Number(text.getAttribute(name)));
          return { text: text.textContent, left: x, right: x + width, top: baseline - 0.75 * size, bottom: baseline };
        }),
      );
      const meets = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(boxes.filter((a, index) => boxes.slice(0, index).some((b) => meets(a, b)))).toEqual([]);
      expect(boxes.length).toBeGreaterThan(5);
    }
  }
});
