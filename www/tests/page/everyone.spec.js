import AxeBuilder from "@axe-core/playwright";
import { expect, FIRST_CUT, TREE, test } from "./fixtures.js";

const SCENES = [
  undefined,
  { mode: "lessons" },
  { source: "plaza", mode: "play" },
  { source: "connect4", mode: "play" },
  { source: "fork", panel: "code", lesson: { id: "first-cut", page: 3 } },
  { source: "garden", show: { map: true, counts: true } },
  { source: "plaza", options: { depth: 3 } },
  { source: "plaza", options: { depth: 3 }, view: { selected: [0] } },
  { source: "tictactoe", view: { step: 91 } },
  { source: "plaza", options: { depth: 3 }, mode: "compare" },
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

test("no serious axe finding in My work, Share or the line that leads back", async ({ app, page }) => {
  await app.open({ source: "[1, 2]" });
  await app.field("The tree as text").fill(TREE);
  await app.follow({ source: "garden", panel: "formula", lab: { heat: true } });
  for (const opener of ["Search: Alpha-beta", "Help", "My work", "Share"]) {
    await app.press(opener);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
    await app.keys("Escape");
  }
});

test("a screen reader can walk the tree", async ({ app, page }) => {
  await app.open({ source: TREE });
  await app.keys("t", "End", "ArrowLeft", "ArrowUp");
  await expect(page.getByRole("treeitem", { selected: true })).toHaveText("leaf, 6, pruned");
  await expect(app.status).toContainText("Never searched");
});

test.describe("in a Chinese browser on a dense screen", () => {
  test.use({ locale: "zh-CN", deviceScaleFactor: 2 });

  test("sentences, figures and errors are Chinese, and the canvas is sharp", async ({ app }) => {
    await app.open(FIRST_CUT);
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
