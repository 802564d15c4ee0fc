// The formula and the maze editor.
import { expect, FIRST_CUT, test } from "./fixtures.js";

test("a typo is pointed at and the last good formula stays", async ({ app, page }) => {
  await app.open({ source: "horizon", panel: "formula" });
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
  await app.open({ source: "dither", panel: "formula", options: { depth: 1, eval: "score - 2 * food_distance" } });
  await expect(app.status).toContainText("chooses East");
  await page.locator(".formula u").hover();
  await page.mouse.down();
  await page.mouse.move(300, 300, { steps: 5 });
  await page.mouse.up();
  await expect(app.status).toContainText("chooses Stop");
});

test("a maze with no Pacman opens in the editor, to be mended and saved", async ({ app, page }) => {
  await app.open(FIRST_CUT);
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
  await app.open({ source: "horizon", panel: "formula", options: { eval: "score - food_distance" } });
  await expect(page.locator(".side")).toContainText("eating the last dot is worth −∞");
  await page.locator(".formula textarea").fill("score - if(won, 0, food_distance)");
  await expect(page.locator(".side")).not.toContainText("rates a win below");
});

test("a formula shows as it is typed, key by key", async ({ app }) => {
  await app.open({ source: "garden", panel: "formula" });
  await app.field("Formula").selectText();
  await app.field("Formula").pressSequentially("score + 10");
  await expect(app.field("Formula")).toHaveValue("score + 10");
});

const ROOM = "%%%%%%%\n%P   .%\n%     %\n%    G%\n%%%%%%%\n";

test("a quick drag leaves no gap, and a row without walls stays", async ({ app, page }) => {
  await app.open({ source: ROOM, panel: "editor" });
  await app.paint("Floor", [0, 0], [6, 0]);
  await app.paint("Wall", [2, 1], [4, 3]);
  await page.reload();
  expect(String(await app.downloaded("Download .lay"))).toBe("-     -\n%P%  .%\n% %%  %\n%  %%G%\n%%%%%%%\n");
});

test("a painted ghost plays, and the editor says when some do not", async ({ app }) => {
  await app.open({ source: ROOM, panel: "editor", options: { ghosts: 0 } });
  await expect(app.status).toContainText("only 0 of these 1 play");
  await app.paint("Ghost", [1, 3]);
  await app.press("Done");
  await app.expectSetting("Ghosts", "2");
});

test("a cell of the heat map is read by pointing, or with the arrows", async ({ app, page }) => {
  await app.open({ source: ROOM, panel: "formula", lab: { heat: true }, options: { eval: "100 * food_manhattan" } });
  const { x, y, width, height } = await page.locator(".maze").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await expect(page.locator(".board")).toContainText("(3, 2): 300");
  await page.locator(".maze").focus();
  await app.keys("ArrowUp");
  await expect(page.locator(".board")).toContainText("(3, 3): 200");
});
