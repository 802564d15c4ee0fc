// The tree's box says how it read a text, offers the other reading, and has an example of each notation.
import { expect, TREE, test } from "./fixtures.js";

const BOX = "The tree as text";

for (const [typed, offer, rewritten] of [
  ["leaves = [4, 8, 1, 7]", "b=2", "b=2 leaves = [4, 8, 1, 7]"],
  ["[0 [0 [3] [5]] [2]]", "static=0", "[static=0 [static=0 [3] [5]] [2]]"],
  ["[[3,12,8],[x,4,6]]", "?x", "[[3,12,8],[?x,4,6]]"],
  ["[(10,1),(8,3)]", "players=2", "players=2 [(10,1),(8,3)]"],
]) {
  test(`the offer of ${offer} is one click, and Undo takes it back`, async ({ app }) => {
    await app.open({ source: TREE });
    await app.field(BOX).fill(typed);
    await app.press(`Use ${offer}`);
    await expect(app.field(BOX)).toHaveValue(rewritten);
    await expect(app.button(`Use ${offer}`)).toHaveCount(0);
    await app.press("Undo");
    await expect(app.field(BOX)).toHaveValue(typed);
  });
}

test("an example leaves one's own tree in My work", async ({ app, page }) => {
  await app.open({ source: "[1, 2]" });
  await app.field(BOX).fill(TREE);
  await app.field("Examples").selectOption({ label: "Leaves only" });
  await expect(app.field(BOX)).toHaveValue(/^b=2/);
  await app.field(BOX).press("End");
  await app.field(BOX).pressSequentially("0");
  await app.press("My work");
  await expect(page.locator(".pieces code")).toHaveText([/^b=2/, TREE]);
});

test("every example opens, with no other reading to offer", async ({ app, page }) => {
  await app.open({ source: TREE });
  const options = app.field("Examples").locator("option:not([value=''])");
  const sources = await options.evaluateAll((all) => all.map(({ value }) => value));
  expect(sources).toHaveLength(12);
  for (const source of sources) {
    await app.field("Examples").selectOption(source);
    await expect(app.field(BOX)).toHaveValue(source);
    await expect(page.locator("button.offer")).toHaveCount(0);
  }
});

test("notes and refusals are in Chinese too", async ({ app, page }) => {
  await app.open({ source: "[4, 8, 1, 7]" }, "?lang=zh");
  await expect(page.getByText("已把这 4 个叶节点当作同一层")).toBeVisible();
  await app.field("博弈树文本").fill("max(median(1, 5, 9), 2)");
  await expect(page.locator("p.problem")).toContainText("第 1 行第 5 列：“median”不是节点类型");
  await expect(app.button("改用 b=2")).toHaveCount(0);
});
