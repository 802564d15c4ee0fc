import { expect, test } from "./fixtures.js";

test("a typo is pointed at and the last good formula stays", async ({ app, page }) => {
  await app.open({ source: "horizon", mode: "lab" });
  await app.field("Formula").fill("score - 2 * food_distance");
  await expect(app.status).toContainText("East, which is worth −4");
  await app.field("Formula").fill("score - 2 * food_distnace");
  await expect(page.locator(".formula + .problem")).toContainText("did you mean “food_distance”?");
  await expect(page.locator("mark")).toHaveText("food_distnace");
  await app.field("Formula").fill("0 * ghost_distance");
  await expect(page.locator(".formula + .problem")).toContainText("NaN");
  await expect(app.status).toContainText("East, which is worth −4");
  await app.clickText("−4", { nth: 2 });
  await expect(page.locator(".terms div")).toHaveText(["score−2", "- 2 * food_distance−2", "evaluation−4"]);
  await expect(page.locator(".terms p")).toHaveText("score = −2 · food_distance = 1");
  await app.field("Heat map").check();
  await expect(page.getByText("dark −∞ … bright −5")).toBeVisible();
});

test("dragging a number flips the choice", async ({ app, page }) => {
  await app.open({ source: "dither", mode: "lab", options: { depth: 1, eval: "score - 2 * food_distance" } });
  await expect(app.status).toContainText("chooses East");
  await page.locator(".formula u").hover();
  await page.mouse.down();
  await page.mouse.move(300, 300, { steps: 5 });
  await page.mouse.up();
  await expect(app.status).toContainText("chooses Stop");
});

test("a tournament gives the same games on any number of workers, and replays a loss", async ({ app, page }) => {
  const tables = [];
  for (const workers of [1, 5]) {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }),
      workers,
    );
    await app.open({ source: "garden", mode: "lab", panel: "tournament", lab: { games: 12 } });
    await app.press("Run");
    tables.push(String(await app.downloaded("CSV")));
  }
  expect(tables[0].trim().split("\n")).toHaveLength(37);
  expect(tables[1]).toBe(tables[0]);
  await page.locator(".scores .loss").last().click();
  await expect(app.alert).toContainText("the last decision at which Pacman could have escaped");
  await expect(page.locator(".caption")).toContainText(/Move \d\d/);
  await app.press("Previous move");
  await expect(app.alert).toHaveCount(0);
});

test("a tournament can be cancelled", async ({ app, page }) => {
  await app.open({ source: "arcade", mode: "lab", panel: "tournament", lab: { games: 100_000 } });
  await app.press("Run", "Cancel");
  await expect(app.button("Run")).toBeVisible();
  await expect(page.locator(".standings")).toHaveCount(0);
});

test("your move is compared with the search's", async ({ app, page }) => {
  await app.open({ source: "fork", mode: "lab", panel: "controls" });
  await app.keys("ArrowRight");
  await expect(page.getByText("You played East, worth −501. The search plays West, worth 18.")).toBeVisible();
});

test("a steered ghost cannot beat the promise", async ({ app, page }) => {
  await app.open({ source: "fork", mode: "lab", panel: "controls" });
  await app.press("Steer Ghost 1 instead");
  await expect(page.getByText("promises Pacman at least 18")).toBeVisible();
  await app.press("West", "West");
  await expect(page.getByText("Pacman reached 18; the promise was at least 18.")).toBeVisible();
});

test("a maze with no Pacman opens in the editor, to be mended and saved", async ({ app, page }) => {
  await app.open();
  await app.pick("empty.lay", "%%%%%\n% . %\n%%%%%\n");
  await expect(app.status).toContainText("no P");
  await page.locator(".easel").focus();
  await app.keys(" ");
  await app.press("Ghost");
  await page.locator(".easel").click();
  expect(String(await app.downloaded("Download .lay"))).toBe("%%%%%\n%PG %\n%%%%%\n");
  await app.press("Undo");
  await expect(app.status).not.toContainText("no food");
});

test("a formula that rates a win below playing on is warned of", async ({ app, page }) => {
  await app.open({ source: "horizon", mode: "lab", options: { eval: "score - food_distance" } });
  await expect(page.locator(".side")).toContainText("eating the last dot is worth −∞");
  await page.locator(".formula textarea").fill("score - if(won, 0, food_distance)");
  await expect(page.locator(".side")).not.toContainText("rates a win below");
});
