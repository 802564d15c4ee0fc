// Undo takes back the last thing done, wherever the focus is.
import { expect, TREE, test } from "./fixtures.js";

const BOX = "The tree as text";

test("in Solve it takes back one answer at a time, and Clear too", async ({ app, page }) => {
  await app.open({ source: TREE });
  await app.press("Practice", "Solve");
  await app.keys("t", "ArrowDown");
  await app.field("Value").pressSequentially("12");
  await app.field("α").pressSequentially("-inf");
  await app.keys("Control+z");
  await expect(app.field("α")).toHaveValue("");
  await expect(app.field("Value")).toHaveValue("12");
  await app.press("Clear", "Undo");
  await expect(app.field("Value")).toHaveValue("12");
  await app.keys("Control+z", "Control+y");
  await page.reload();
  await app.openWork("Exercise 1");
  await expect(page.getByRole("treeitem").nth(1)).toContainText("12");
});

test("after a leaf's edit it changes the box, the tree and the document", async ({ app, page }) => {
  await app.open({ source: "[1, 2]" });
  await app.field(BOX).fill(TREE);
  await app.clickText("12");
  await app.field("Value").fill("1");
  await app.keys("Enter");
  await expect(app.field(BOX)).toHaveValue(/3, 1, 8/);
  await app.keys("Control+z");
  await expect(app.field(BOX)).toHaveValue(TREE);
  await expect(app.field("Value")).toHaveValue("12");
  await app.press("My work");
  await expect(page.locator(".documents code")).toHaveText([TREE]);
});

test("text that cannot be read is a step too", async ({ app }) => {
  await app.open({ source: TREE });
  await app.field(BOX).fill("[[1, 2");
  await app.keys("Control+z");
  await expect(app.field(BOX)).toHaveValue(TREE);
  await app.keys("Control+Shift+z");
  await expect(app.field(BOX)).toHaveValue("[[1, 2");
});

test("erased text comes back to its document, and a first edit takes its document with it", async ({ app, page }) => {
  await app.open({ source: "garden", panel: "formula" });
  await app.field("Formula").fill("score + 10");
  await app.field("Heat map").check();
  await app.choose("Search", "Minimax");
  await app.field("Formula").focus();
  await app.keys("End", ...Array(10).fill("Backspace"));
  while ((await app.field("Formula").inputValue()) !== "score + 10") await app.keys("Control+z");
  await app.press("My work");
  await expect(page.locator(".documents code")).toHaveText(["score + 10"]);

  await app.open({ source: TREE, mode: "practice", practice: { task: "solve" } });
  await app.field("The root chooses").selectOption("1");
  await app.press("Undo", "Explore", "Practice");
  await expect(app.field("The root chooses")).toHaveValue("");
  expect(await app.workNames()).toEqual(["Formula 1"]);
});

test("two settings in quick succession are two steps", async ({ app }) => {
  await app.open({ source: TREE });
  await app.set("Cutoff rule", "inclusive");
  await app.choose("Search", "Minimax");
  await app.press("Undo");
  await app.expectSetting("Cutoff rule", "inclusive");
});

test("each stroke and each resize is a step, with or without a Pacman", async ({ app }) => {
  await app.open({ source: "garden", panel: "editor" });
  const maze = async () => String(await app.downloaded("Download .lay"));
  const stages = [await maze()];
  for (const edit of [
    () => app.paint("Capsule", [1, 3], [1, 1], [3, 1]),
    () => app.paint("Floor", [15, 1]),
    () => app.enter("Width", 5),
    () => app.paint("Wall", [2, 1]),
  ]) {
    await edit();
    stages.push(await maze());
  }
  expect(stages[3]).not.toContain("P");
  expect(new Set(stages).size).toBe(5);
  for (const stage of stages.reverse().slice(1)) {
    await app.press("Undo");
    expect(await maze()).toBe(stage);
  }
});

test("a setting that drops later moves says so, and offers them back", async ({ app, page }) => {
  await app.open({ source: "garden" });
  await app.keys("]", "]", "]", "[", "[");
  await app.choose("Search", "Expectimax");
  await expect(app.alert).toContainText("later moves were dropped");
  const rounds = async () => (await app.savedScene()).moves.split(" ").length / 3;
  expect(await rounds()).toBe(1);
  await app.press("Bring them back");
  expect(await rounds()).toBe(3);
  await app.enter("Seed", 5);
  await expect(app.alert).toContainText("starts again");
  await expect(page.locator(".caption")).toContainText("Move 1");
});
