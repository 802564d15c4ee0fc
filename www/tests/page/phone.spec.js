// On a phone, what a task needs is on screen and uncovered.
import { expect, TREE, test } from "./fixtures.js";

test.use({ viewport: { width: 390, height: 760 } });

async function expectInReach(...controls) {
  for (const control of controls) {
    await expect(control).toBeInViewport({ ratio: 1 });
    const isOnTop = await control.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isOnTop).toBe(true);
  }
}

test("Predict's fields", async ({ app }) => {
  await app.open({ source: "garden", mode: "practice" });
  await app.press("First question");
  await expectInReach(...["Value", "α", "β"].map(app.field), ...["More", "My work"].map(app.button));
});

test("a range, whole in its field", async ({ app }) => {
  await app.open({ source: "[[3, 12, 8], [?x, 4, 6]]", mode: "practice", practice: { task: "solve" } });
  const answer = app.field("Pruned when");
  await answer.fill("x < 3 or x >= 10");
  await expectInReach(answer, app.button("Check"), app.button("Hint"));
  expect(await answer.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
});

test("the steering pad, with the maze", async ({ app, page }) => {
  await app.open({ source: "garden", mode: "lab", panel: "controls" });
  await expectInReach(...(await page.locator(".pad button").all()), page.locator(".maze"));
});

test("a tournament's controls", async ({ app, page }) => {
  await app.open({ source: "garden", mode: "play", panel: "tournament", lab: { games: 2 } });
  await expectInReach(app.button("Run"), ...(await app.button("Remove").all()));
  await app.press("Run");
  await app.button("CSV").waitFor();
  await page.mouse.wheel(0, 400);
  await expectInReach(app.button("CSV"), ...(await page.getByLabel("Replay…").all()));
});

test("the worksheet's buttons", async ({ app, page }) => {
  await app.open({ source: TREE, mode: "practice", practice: { task: "generate" } });
  await app.press("Make a worksheet");
  await page.locator("article").last().scrollIntoViewIfNeeded();
  await expectInReach(app.field("Answers"), ...["Print", "Back"].map(app.button));
});

for (const [width, rows] of [
  [360, 2],
  [390, 2],
  [1024, 1],
  [1181, 1],
]) {
  test(`at ${width} px the header has ${rows} row(s) in either language`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 760 });
    for (const query of ["?lang=en", "?lang=zh"]) {
      await app.open({ source: TREE }, query);
      expect(Math.round((await page.locator("header").boundingBox()).height / 40)).toBe(rows);
    }
  });
}
