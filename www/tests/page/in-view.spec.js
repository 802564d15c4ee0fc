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
  "in Present, in Chinese": { smallest: 18, presents: true, query: "?lang=zh" },
  "in Compare": { smallest: 14, scene: { mode: "compare", rival: { order: "best" } } },
  "in Compare in Present": { smallest: 18, presents: true, scene: { mode: "compare", rival: { order: "best" } } },
  "on a phone": { smallest: 12, width: 360 },
  "embedded on a phone": { smallest: 12, width: 360, height: 600, query: "?embed" },
};

/** What must be drawn at the start, at each cut, and at the end. A text has its forms, and may have a colour. */
function expectations({ source, options }) {
  const search = new Game(source, options).search();
  const { cuts, lastStep } = search.result();
  const atCut = (step) => {
    const { stack, child, cut } = search.seek(step);
    const { owner, via, leaf } = cut.source;
    // The owner may have its bound written in place of its label, and the secured line may be folded.
    const bound = `${owner.turn === "max" ? "α" : "β"} = ${owner.label.slice(1)}`;
    const ownersText = [owner.label, bound];
    const texts = [
      [stack[0].label && [stack[0].label, ...(owner.path.length === 0 ? ownersText : [])]],
      [ownersText, "--bound"],
      [[via.label, leaf.label], "--bound"],
      [[cut.at.label], "--accent"],
      [[child.label]],
    ];
    return { step, texts: texts.filter(([forms]) => forms), crosses: cut.skipped };
  };
  return [
    { step: 0, texts: [], crosses: 0 },
    ...Array.from({ length: cuts }, (_, cut) => atCut(search.cutStep(cut + 1))),
    { step: lastStep, texts: search.children([]).map(({ label }) => [[label]]), crosses: 0 },
  ];
}

/** Runs in the page. Gives all that is wrong. */
async function inspect({ steps, smallest }) {
  const colourOf = (name) => getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  const slider = document.querySelector("input[aria-valuetext]");
  const faults = [];
  for (const { step, texts, crosses } of steps) {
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
    for (const [forms, colour] of texts) {
      const isIt = (mark) => forms.includes(mark.text) && (!colour || mark.colour === colourOf(colour));
      if (!main.texts.some(isIt)) fault(`${forms[0]} is missing`);
    }
    const discs = main.strokes.filter(({ fill, width }) => fill === colourOf("--bad") && width === 1);
    if (discs.length < crosses) fault("a skipped move is missing");
  }
  return faults;
}

for (const [where, { smallest, presents, query, scene, width = 1280, height = 720 }] of Object.entries(SCREENS)) {
  for (const [name, search] of Object.entries(SEARCHES)) {
    test(`every cut of ${name} is in view ${where}`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      await app.open({ ...search, ...scene, pace: "steps" }, query);
      if (presents) await app.present();
      const steps = expectations(search);
      expect(steps.length).toBeGreaterThan(40);
      expect(await page.evaluate(inspect, { steps, smallest })).toEqual([]);
    });
  }
}

for (const presents of [false, true]) {
  test(`an exam tree of 32 leaves shows whole${presents ? " in Present" : ""}`, async ({ app, page }) => {
    const leaves = Array.from({ length: 32 }, (_, leaf) => String(((leaf * leaf * 37) % 131) - 60));
    const exam = { source: `b=2 ${leaves.join(" ")}` };
    await app.open({ ...exam, pace: "steps" });
    if (presents) await app.present();
    const texts = leaves.map((leaf) => [[leaf.replace("-", "−")]]);
    const steps = expectations(exam).map((step) => ({ ...step, texts }));
    expect(await page.evaluate(inspect, { steps, smallest: presents ? 18 : 14 })).toEqual([]);
  });
}
