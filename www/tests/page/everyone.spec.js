import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, inProject, TREE, test } from "./fixtures.js";

const SCENES = [
  { source: "fork", panel: "code", lesson: { id: "first-cut", page: 3 } },
  { source: "garden", panel: "settings" },
  { source: TREE, mode: "compare", view: { selected: [1] } },
  { source: "tictactoe", mode: "compare", panel: "growth" },
  ...["predict", "solve", "generate"].map((task) => ({
    source: TREE,
    mode: "practice",
    practice: { task },
    view: { step: 2, selected: [] },
  })),
  ...["formula", "tournament", "controls", "editor"].map((panel) => ({
    source: "garden",
    mode: "lab",
    panel,
    options: { eval: "better" },
  })),
  { source: TREE, mode: "autograder" },
];

for (const [query, width] of [
  ["?theme=light&lang=en", 1280],
  ["?theme=dark&lang=zh", 390],
  ["?lang=en", 390],
]) {
  test(`no serious axe finding and no sideways scroll: ${query} at ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 720 });
    for (const scene of SCENES) {
      await app.open(scene, query);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        JSON.stringify(scene),
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), JSON.stringify(scene)).toBe(width);
    }
  });
}

test("a screen reader can walk the tree", async ({ app, page }) => {
  await app.open({ source: TREE });
  await app.keys("t", "End", "ArrowLeft", "ArrowUp");
  await expect(page.getByRole("treeitem", { selected: true })).toHaveText("leaf, 6, pruned");
  await expect(app.status).toContainText("Never searched");
});

test("the clicker gives every lesson, and a changed search withdraws the lesson's words", async ({ app, page }) => {
  const lessons = JSON.parse(readFileSync(inProject("www/src/lessons.json"), "utf8"));
  await app.open();
  await app.press("Lessons", "Minimax");
  for (const { en, walk } of lessons.flatMap(({ pages }) => pages)) {
    await expect(page.locator(".lesson")).toContainText(en);
    await app.keys(...Array(walk ? 25 : 1).fill("PageDown"));
  }
  await app.keys("ArrowRight");
  await expect(page.locator(".lesson")).toContainText("(At step 0)");
  await app.field("Agent").selectOption("expectimax");
  await expect(page.locator(".lesson")).toContainText("no longer the search that the lesson describes");
});

test("presenting enlarges the type, and ? lists the keys", async ({ app, page }) => {
  await app.open();
  const height = async () => (await app.status.boundingBox()).height;
  const before = await height();
  await app.keys("f");
  await expect.poll(height).toBeGreaterThan(before * 1.1);
  await app.keys("?");
  await expect(page.getByRole("dialog")).toContainText("PageUp");
});

test.describe("in a Chinese browser on a dense screen", () => {
  test.use({ locale: "zh-CN", deviceScaleFactor: 2 });

  test("sentences, figures and errors are Chinese, and the canvas is sharp", async ({ app }) => {
    await app.open();
    await expect(app.status).toContainText("吃豆人已能从“西”得到 18");
    expect((await app.drawn()).map(({ text }) => text)).toContain("幽灵 1");
    expect(await app.canvas.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
    await app.pick("bad.txt", "[1, 2");
    await expect(app.alert).toContainText("第 1 行第 1 列：这个“[”没有闭合");
    await app.press("English");
    await expect(app.alert).toContainText("is never closed");
  });
});

for (const [reducedMotion, glides] of [
  ["reduce", false],
  ["no-preference", true],
]) {
  test(`with motion set to ${reducedMotion}, pieces ${glides ? "glide" : "jump"}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await app.open({ source: "fork" });
    const ghost = () => page.locator(".maze canvas").evaluate((canvas) => canvas.texts[0]);
    await page.evaluate(() => Object.assign(performance, { now: () => 1e6 }) && null);
    const before = await ghost();
    await app.keys("]");
    await expect(page.locator(".caption")).toContainText("Move 2");
    // With the clock stopped, a glide never leaves its start.
    expect(JSON.stringify(await ghost()) === JSON.stringify(before)).toBe(glides);
  });
}
