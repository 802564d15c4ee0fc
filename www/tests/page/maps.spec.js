// The map's legend, and the row of passes.
import { expect, test } from "./fixtures.js";

const show = { map: true };
const DEEPENING = { source: "nim 3 4 5", options: { deepen: true, table: true }, show };
const PASSES = 12;

test("the legend names the colours that the map has, and no others", async ({ app, page }) => {
  const entries = page.getByRole("list", { name: "Legend" }).locator("li:has(i)");
  const searched = ["Searched: moves by Pacman", "Searched: replies"];
  await app.open({ source: "plaza", options: { depth: 3, agent: "minimax" }, show });
  await expect(entries).toHaveText(searched);
  await app.open({ source: "plaza", options: { depth: 3 }, show });
  await expect(entries).toHaveText([...searched, "Pruned"]);

  const swatches = await entries.locator("i").evaluateAll((all) => all.map(({ style }) => style.backgroundColor));
  const painted = await page.locator(".map canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = Array.from({ length: data.length / 4 }, (_, pixel) => data.subarray(4 * pixel, 4 * pixel + 3));
    return [...new Set(pixels.map((pixel) => `rgb(${pixel.join(", ")})`))];
  });
  expect(painted).toEqual(expect.arrayContaining(swatches));

  await app.open(DEEPENING);
  await expect(entries.last()).toHaveText("From the transposition table");
});

const WAYS = {
  mouse: { use: {}, activate: (button) => button.click() },
  keyboard: { use: {}, activate: (button) => button.press("Enter") },
  "touch, on a phone": {
    use: { hasTouch: true, viewport: { width: 360, height: 740 } },
    activate: (button) => button.tap(),
  },
};

for (const [way, { use, activate }] of Object.entries(WAYS)) {
  test.describe(`by ${way}`, () => {
    test.use(use);

    test("every pass can be reached, back to the first and on to the last", async ({ app, page }) => {
      await app.open(DEEPENING);
      const current = async () => Number.parseInt(await page.locator(".passes [aria-current] span").textContent(), 10);
      const reached = new Set();
      for (const [turn, end] of [
        ["Earlier passes", 1],
        ["Later passes", PASSES],
      ]) {
        for (;;) {
          const passes = await page.locator(".passes ol button").all();
          for (const pass of end === 1 ? passes.reverse() : passes) {
            await activate(pass);
            reached.add(await current());
          }
          if ((await current()) === end) break;
          await activate(app.button(turn));
        }
        await expect(app.button(turn)).toHaveAttribute("aria-disabled", "true");
      }
      expect(reached.size).toBe(PASSES);
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    });
  });
}
