// At every cut of real-sized searches, all that the sentence names is on the canvas, and can be read from the back.
import { Game, init } from "../../package/node.js";
import { expect, test } from "./fixtures.js";

test.beforeAll(init);

const SEARCHES = {
  "a full-sized maze": { source: "plaza", options: { depth: 4 } },
  "a formula's long numbers": { source: "garden", options: { depth: 4, eval: "better", cutoff: "inclusive" } },
  "four ghosts": { source: "arcade", options: { plies: 17, cutoff: "inclusive", order: "eval" } },
  "tic-tac-toe": { source: "tictactoe", options: { plies: 5, eval: "open-lines", cutoff: "inclusive", order: "eval" } },
};

const SCREENS = {
  "at 1280×720": { smallest: 14 },
  "in Present, in Chinese": { smallest: 18, presents: true, query: "?lang=zh", bound: "界的来源" },
  "in Compare": { smallest: 14, scene: { mode: "compare", rival: { order: "best" } } },
  "in Compare in Present": { smallest: 18, presents: true, scene: { mode: "compare", rival: { order: "best" } } },
  "on a phone": { smallest: 12, width: 360 },
  "embedded on a phone": { smallest: 12, width: 360, height: 600, query: "?embed" },
};

/** What must be drawn at the start, at each cut, and at the end. */
function expectations({ source, options }, bound) {
  const search = new Game(source, options).search();
  const { cuts, lastStep } = search.result();
  const atCut = (step) => {
    const { stack, child, cut } = search.seek(step);
    const labels = [stack[0], cut.source.owner, cut.source.leaf, cut.at, child].map(({ label }) => label);
    return { step, texts: [...labels.filter(Boolean), bound], bars: 2 * cut.skipped, rings: 2 };
  };
  return [
    { step: 0, texts: [], bars: 0, rings: 0 },
    ...Array.from({ length: cuts }, (_, cut) => atCut(search.cutStep(cut + 1))),
    { step: lastStep, texts: search.children([]).map(({ label }) => label), bars: 0, rings: 0 },
  ];
}

/** Runs in the page. Gives all that is wrong. */
async function inspect({ steps, smallest }) {
  const [CUT, BOUND] = ["#d11f35", "#8a2fd6"];
  const slider = document.querySelector("input[aria-valuetext]");
  const faults = [];
  for (const { step, texts, bars, rings } of steps) {
    slider.valueAsNumber = step;
    slider.dispatchEvent(new Event("input"));
    await new Promise((resolve) => setTimeout(resolve));
    // A longer sentence, or a larger board, changes the tree's size, and it is drawn again a frame later.
    const canvases = [...document.querySelectorAll(".tree canvas")];
    const isResized = ({ width, height, clientWidth, clientHeight }) =>
      width !== clientWidth || height !== clientHeight;
    while (canvases.some(isResized)) await new Promise(requestAnimationFrame);
    const fault = (what) => faults.push(`step ${step}: ${what}`);
    for (const canvas of canvases) {
      const isOutside = (ink) => ink.left < 0 || ink.top < 0 || ink.right > canvas.width || ink.bottom > canvas.height;
      if (canvas.strokes.some(isOutside)) fault("a shape is clipped");
      for (const [index, a] of canvas.texts.entries()) {
        if (a.size < smallest - 0.01) fault(`${a.text} is ${a.size} px`);
        if (isOutside(a)) fault(`${a.text} is clipped`);
        const meets = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        for (const b of canvas.texts.slice(0, index).filter(meets)) fault(`${a.text} overlaps ${b.text}`);
      }
    }
    const [main] = canvases;
    const drawn = (colour, width) =>
      main.strokes.filter((stroke) => stroke.colour === colour && stroke.width === width);
    for (const text of texts) if (!main.texts.some((mark) => mark.text === text)) fault(`${text} is missing`);
    if (drawn(CUT, 3).length < bars) fault("a skipped move is missing");
    if (drawn(BOUND, 2.5).length < rings) fault("the owner or the bound's leaf is missing");
  }
  return faults;
}

for (const [where, { smallest, presents, query, bound = "bound", scene, width = 1280, height = 720 }] of Object.entries(
  SCREENS,
)) {
  for (const [name, search] of Object.entries(SEARCHES)) {
    test(`every cut of ${name} is in view ${where}`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      await app.open({ ...search, ...scene }, query);
      if (presents) await app.present();
      const steps = expectations(search, bound);
      expect(steps.length).toBeGreaterThan(40);
      expect(await page.evaluate(inspect, { steps, smallest })).toEqual([]);
    });
  }
}

for (const presents of [false, true]) {
  test(`an exam tree of 32 leaves shows whole${presents ? " in Present" : ""}`, async ({ app, page }) => {
    const leaves = Array.from({ length: 32 }, (_, leaf) => String(((leaf * leaf * 37) % 131) - 60));
    const exam = { source: `b=2 ${leaves.join(" ")}` };
    await app.open(exam);
    if (presents) await app.present();
    const texts = leaves.map((leaf) => leaf.replace("-", "−"));
    const steps = expectations(exam, "bound").map((step) => ({ ...step, texts }));
    expect(await page.evaluate(inspect, { steps, smallest: presents ? 18 : 14 })).toEqual([]);
  });
}
