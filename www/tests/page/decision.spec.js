// A real decision: the board, the map and the tour.
import { strFromU8, unzipSync } from "fflate";
import { expect, FIRST_CUT, TREE, test } from "./fixtures.js";

const PLAZA = { source: "plaza", options: { depth: 4 } };
const widthOf = async (locator) => (await locator.boundingBox()).width;

test("under expectimax, all four corners of tic-tac-toe tie", async ({ app }) => {
  await app.open({ source: "tictactoe", options: { agent: "expectimax" } });
  await expect(app.status).toContainText(/cell 3, cell 7,? and cell 9/i);
  await expect(app.status).not.toContainText(/\d{6}/);
});

test("a clicker explains a decision in a dozen clicks, and then goes on to the next", async ({ app, page }) => {
  await app.open(PLAZA);
  const told = [];
  do {
    await app.keys("PageDown");
    told.push(await app.status.textContent());
  } while (!told.at(-1).includes("chooses") && told.length < 20);
  expect(told.length).toBeLessThanOrEqual(12);
  const kinds = told.map(
    (sentence) =>
      /^(?:Higher up, )?(The search starts|West:|Stop:|East:|Pacman already has|Pacman chooses)/.exec(sentence)[1],
  );
  expect(kinds.filter((kind) => kind !== "Pacman already has")).toEqual([
    "The search starts",
    "West:",
    "Stop:",
    "East:",
    "Pacman chooses",
  ]);
  expect(told.filter((sentence) => /\([\d,]+\snodes\) (is|are) pruned/.test(sentence)).length).toBeGreaterThan(0);
  await app.keys("PageDown");
  await expect(page.locator(".caption")).toContainText("Move 2");
  await expect(app.place).toHaveText(/^1 of/);
});

test("the chosen move's line is on the board, and P plays each move's in turn", async ({ app, page }) => {
  await app.open({ source: "trapped", options: { agent: "minimax", depth: 3 } });
  const legend = page.locator(".line-legend");
  await expect(legend).toHaveText("West is worth −501");
  await expect(app.status).toContainText(
    "It ties with Stop; of equal moves, the first searched is kept. The expected line: he runs into Ghost 1 in round 1.",
  );
  await app.keys("p");
  await expect(app.status).toContainText("West: runs into Ghost 1 in round 1.");
  await app.keys("p");
  await expect(app.status).toContainText("Stop: Ghost 1 catches him in round 1.");
  await app.keys("p");
  await expect(app.status).toHaveText(/^East: .*Ghost \d.* in round 2\. Its value is −502\.$/);
  await expect(legend).toHaveText("East is worth −502");
  await expect(page.locator(".caption")).toContainText("Move 1 · score 0");
  await app.keys("p");
  await expect(app.status).toContainText("Pacman chooses West");
});

test("no label lies on the maze, and no line is given away in practice", async ({ app, page }) => {
  await app.open({ source: "fork" });
  // A ghost wears its number.
  expect(await page.locator(".maze canvas").evaluate(({ texts }) => texts.map(({ text }) => text))).toEqual(["1"]);
  await expect(page.locator(".maze > *")).toHaveCount(1);
  await app.open({ source: "fork", mode: "practice", practice: { task: "solve" } });
  await expect(page.locator(".maze")).toBeVisible();
  await expect(page.locator(".line-legend li")).toHaveCount(0);
});

test("a cut shows two lines, and a refuted move says that its line is no more than that", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  await expect(page.locator(".line-legend li")).toHaveText(["Pacman already has 18", "This way it is 8 at most"]);
  await app.keys("ArrowRight");
  await expect(app.status).toContainText("This one line is enough");
});

test("tic-tac-toe writes values in its cells, and says why it passes over a win", async ({ app, page }) => {
  await app.open({ source: "tictactoe XOO/.X./..." });
  await expect(app.status).toContainText("X chooses cell 4, which is worth 1. Cell 9 would win at once");
  await expect(page.locator(".noughts span")).toHaveText(["=1", "=1", "=1", "≤0", "=1"]);
});

test("the board keeps a size that it is dragged to", async ({ app, page }) => {
  await app.open({ ...PLAZA, pace: "steps" });
  const maze = page.locator(".maze").first();
  const usual = await widthOf(maze);
  await page.getByRole("separator").hover();
  await page.mouse.down();
  await page.mouse.move(700, 300);
  await page.mouse.up();
  await page.reload();
  expect(Math.abs((await widthOf(maze)) - 672)).toBeLessThan(10);
  await page.getByRole("separator").dblclick();
  await expect.poll(() => widthOf(maze)).toBe(usual);
});

test("the map fills in, seeks by pointer and by keyboard, and gives the share saved", async ({ app, page }) => {
  await app.open({ source: "tictactoe", options: { cutoff: "inclusive" }, view: { step: 0 }, show: { map: true } });
  await expect(page.locator(".saving")).toHaveText("will save 97% 18,296 of 549,945 nodes");
  const map = page.locator(".map canvas");
  const filledShare = () =>
    map.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 2, canvas.width, 1);
      return data.filter((blue, index) => index % 4 === 2 && blue < 200).length / canvas.width;
    });
  expect(await filledShare()).toBeLessThan(0.01);
  const { x, y, width } = await map.boundingBox();
  await page.mouse.move(x + 0.1 * width, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + 0.33 * width, y + 30);
  await page.mouse.up();
  // The last reply to the third move is pruned.
  await expect(app.status).toContainText("Here O can hold it to 0");
  expect(await filledShare()).toBeCloseTo(1 / 3, 1);
  await app.field("Steps of the search").focus();
  await app.keys("Home", "ArrowRight");
  await expect(app.place).toContainText("step 1 of");
  await app.set("Map of the whole search", false);
  await expect(map).toHaveCount(0);
});

test("exported frames share one size, and those of a whole tree one layout", async ({ app }) => {
  const frames = async (scene) => {
    await app.open(scene);
    await app.press("Export");
    await app.enter("To step", 20);
    return Object.values(unzipSync(await app.downloaded("SVG .zip"))).map((bytes) => strFromU8(bytes));
  };
  const distinct = (svgs, pattern) => new Set(svgs.map((svg) => String(svg.match(pattern)))).size;
  const large = await frames(PLAZA);
  expect([new Set(large).size, distinct(large, /viewBox="[^"]*"/)]).toEqual([21, 1]);
  const small = await frames({ source: TREE });
  expect([new Set(small).size, distinct(small, /polygon points="[^"]*"/g)]).toEqual([21, 1]);
});

test("the pseudocode stands beside the tree, unclipped, and leaves the settings", async ({ app, page }) => {
  await app.open({ ...PLAZA, options: { cutoff: "fail-hard" }, panel: "code", view: { step: 2 } });
  await expect(app.menu("Depth")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".code [aria-current]")).toHaveText(["v ← ∞", "x ← value(c, α, β)"]);
  const overflow = await page
    .locator(".code")
    .evaluate((code) => [code.scrollWidth - code.clientWidth, code.scrollHeight - code.clientHeight]);
  expect(overflow).toEqual([0, 0]);
});

for (const scene of [PLAZA, { source: TREE, panel: "code" }, { source: "fork", panel: "code" }]) {
  test(`an embed of ${JSON.stringify(scene)} fits its frame on a phone`, async ({ app, page }) => {
    await page.setViewportSize({ width: 360, height: 600 });
    await app.open(scene, "?embed");
    for (const part of [
      app.canvas,
      app.status,
      app.button("Open in prunelab"),
      page.locator(scene.panel ? ".code" : ".maze"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([360, 600]);
  });
}

test("the maze looks the same after a line of play was drawn on it", async ({ app, page }) => {
  await app.open({ ...PLAZA, pace: "tour", view: { step: 0 } });
  const picture = () =>
    page
      .locator(".maze canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const atTheStart = await picture();
  await app.keys("End", "p");
  await expect(page.locator(".line-legend")).toContainText("is worth");
  expect(await picture()).not.toBe(atTheStart);
  await app.keys("Home");
  await expect.poll(picture).toBe(atTheStart);
});
