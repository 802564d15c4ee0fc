import { expect, TREE, test } from "./fixtures.js";

/** The page's clock stands still until `pass` moves it. */
async function holdClock(page) {
  await page.evaluate(() => {
    window.clock = performance.now() + 1000;
    performance.now = () => window.clock;
  });
  return (milliseconds) =>
    page.evaluate(async (milliseconds) => {
      window.clock += milliseconds;
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    }, milliseconds);
}

const heightsOf = async (app, text) => (await app.drawn()).filter((mark) => mark.text === text).map(({ y }) => y);

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a value travels up its edge, and the window is handed down", async ({ app, page }) => {
    await app.open({ source: TREE, pace: "steps", view: { step: 4 } });
    const pass = await holdClock(page);
    const [leaf] = await heightsOf(app, "12");
    await app.keys("ArrowRight");
    await pass(200);
    expect(Math.min(...(await heightsOf(app, "12")))).toBeLessThan(leaf - 30);
    await pass(1000);
    expect(await heightsOf(app, "12")).toEqual([leaf]);

    await app.field("Steps of the search").fill("8");
    await pass(1000);
    await app.field("Steps of the search").fill("9");
    const handed = async () => Math.max(...(await heightsOf(app, "α=3")));
    const start = await handed();
    await pass(1000);
    expect(await handed()).toBeGreaterThan(start + 100);
  });

  test("a cut's cross lands on the edge", async ({ app, page }) => {
    await app.open({ source: TREE, pace: "steps", view: { step: 10 } });
    const pass = await holdClock(page);
    const discWidth = () =>
      app.canvas.evaluate(
        ({ strokes }) => strokes.filter(({ fill }) => fill === "#c81c32").map((disc) => disc.right - disc.left)[0],
      );
    await app.keys("ArrowRight");
    const start = await discWidth();
    await pass(1000);
    expect(start / (await discWidth())).toBeCloseTo(3);
  });

  test("nodes glide to new places, but fast stepping shows each step at once", async ({ app, page }) => {
    await app.open({ source: "plaza", options: { depth: 4 }, pace: "steps", view: { step: 0 } });
    const pass = await holdClock(page);
    const west = async () => (await app.drawn()).find(({ text }) => text === "West");
    const distanceFrom = async ({ x, y }) => Math.hypot((await west()).x - x, (await west()).y - y);
    const before = await west();
    await app.keys("ArrowRight");
    expect(await distanceFrom(before)).toBeCloseTo(0, 0);
    await pass(1000);
    expect(await distanceFrom(before)).toBeGreaterThan(10);

    await app.keys("ArrowRight", "ArrowRight", "ArrowRight");
    await pass(0);
    const atOnce = await app.drawn();
    await pass(1000);
    expect(await app.drawn()).toEqual(atOnce);
  });

  test("a line of play is played a round at a time", async ({ app, page }) => {
    await app.open({ source: "plaza", options: { depth: 3 } });
    const drawnLine = () =>
      page.locator(".board canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const isGreen = (pixel) => String(data.subarray(4 * pixel, 4 * pixel + 3)) === "70,214,140";
        return Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter(isGreen).length;
      });
    const lengths = [];
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await app.keys("p");
    for (let beat = 0; beat < 40; beat++) {
      await page.clock.runFor(100);
      lengths.push(await drawnLine());
    }
    const grown = [...new Set(lengths)].filter((length) => length > 0);
    expect(grown).toHaveLength(3);
    expect(grown).toEqual(grown.toSorted((a, b) => a - b));
  });
});

test("with reduced motion a step is shown at once", async ({ app, page }) => {
  await app.open({ source: TREE, pace: "steps", view: { step: 4 } });
  const pass = await holdClock(page);
  await app.keys("ArrowRight");
  await pass(200);
  expect(await heightsOf(app, "12")).toHaveLength(1);
});
