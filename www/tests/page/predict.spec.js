// Predict asks before it shows.
import { expect, TREE, test } from "./fixtures.js";

const START = "say what happens to it before the search shows you";
const headline = (page) => page.locator(".headline h2");
const pruned = (page) => page.getByRole("treeitem").filter({ hasText: /pruned/ });

test("a whole search is predicted from the keyboard, with bounds or values", async ({ app, page }) => {
  await app.open({ source: TREE });
  await app.press("Practice");
  // The value, what to change of α and β, and whether it cuts.
  const answers = [
    ["≤3", "", "3"],
    ["<=3"],
    ["3"],
    [">=3", "3"],
    ["<=2", "", "", true],
    ["3"],
    ["14", "", "14"],
    ["5", "", "5"],
    ["2", "", "", true],
    ["3"],
  ];
  for (const [value, alpha, beta, cuts] of answers) {
    await app.keys("Enter");
    await expect(app.field("Value")).toBeFocused();
    await page.keyboard.type(value);
    for (const text of [alpha, beta]) {
      await app.keys("Tab");
      if (text) await page.keyboard.type(text);
    }
    await app.keys(cuts ? "Shift+Enter" : "Enter");
    await expect(app.alert).toHaveText("✓ Right.");
  }
  await app.keys("Enter");
  await expect(app.status).toContainText("MAX chooses move 1");
  await expect(page.getByText("10 of 10 right")).toBeVisible();
  await app.choose("Options", "Reset the score");
  await expect(page.getByText(/of \d+ right/)).toHaveCount(0);
});

test("the value that is asked for is nowhere on screen", async ({ app, page }) => {
  await app.open({ source: "max(chance(2, 7), min(1, 9))", mode: "practice" });
  await app.press("First question");
  await expect(headline(page)).toContainText("gets 7 from move 2");
  expect((await app.drawn()).map(({ text }) => text).join() + (await page.locator("main").innerText())).not.toContain(
    "4.5",
  );
  await app.field("Value").fill("four");
  await app.keys("Enter");
  await expect(app.alert).toContainText("“four” is not a number");
  await app.field("Value").fill("7");
  await app.keys("Enter");
  await expect(app.alert).toHaveText("✗ Not quite. Its value is now 4.5.");
});

test("a missed cut is named, with the reason", async ({ app, page }) => {
  await app.open({ source: TREE, mode: "practice", view: { step: 9 } });
  await app.press("Next question");
  await app.field("Value").fill("2");
  await app.press("Continue");
  await expect(app.alert).toHaveText("✗ Not quite. The search prunes here.");
  await expect(app.status).toContainText("2 < α = 3");
  await expect(pruned(page)).toHaveCount(2);
});

test("Undo takes back an answer, and never leads to the finished search", async ({ app, page }) => {
  await app.open({ source: TREE });
  await app.set("Cutoff rule", "inclusive");
  await app.press("Practice", "First question");
  await app.field("Value").fill("9");
  await app.press("Continue");
  await expect(page.getByText("0 of 1 right")).toBeVisible();
  await app.press("Undo");
  await expect(app.status).toContainText("Give its value");
  await expect(page.getByText(/of \d+ right/)).toHaveCount(0);
  await app.keys("Control+z");
  await app.expectSetting("Cutoff rule", "strict");
  await expect(app.status).toContainText(START);
});

test("no key shows a step that has not been answered", async ({ app, page }) => {
  await app.open({ source: TREE, mode: "practice", view: { step: 10 } });
  await expect(headline(page)).toContainText("MIN gets 2 from move 1");
  await app.keys("Enter");
  await app.clickText("6");
  await app.keys("End", "Shift+ArrowRight", "ArrowRight", "PageDown", "o", "p", " ", "]", "Enter", "Enter");
  await expect(headline(page)).toContainText("MIN gets 2 from move 1");
  await expect(app.field("Value")).toHaveValue("");
  await expect(pruned(page)).toHaveCount(0);
  await expect(page.locator("main input[type=range], .counts, .maps, .tools button")).toHaveCount(0);
  await app.press("Export");
  await expect(page.getByRole("dialog")).not.toContainText(/zip|solution/);
});

test("it starts unsolved after another game, rule, depth or move", async ({ app, page }) => {
  await app.open({ source: TREE, mode: "practice" });
  for (const choose of [
    () => app.set("Cutoff rule", "inclusive"),
    () => app.choose("Game", "Fork"),
    () => app.enter("Depth", 1),
    () => app.choose("Options", "Next move"),
    () => app.press("Explore", "Skip to the result", "Practice"),
  ]) {
    await app.press("First question");
    await choose();
    await expect(app.status).toContainText(START);
    await expect(pruned(page)).toHaveCount(0);
  }
});

test("an empty answer is asked for again and not counted, and nor is one that is shown", async ({ app, page }) => {
  await app.open({ source: TREE, mode: "practice", view: { step: 10 } });
  for (const button of ["Continue", "Prune"]) {
    await app.press(button);
    await expect(app.alert).toHaveText("Type the node's value first.");
    await expect(app.field("Value")).toBeFocused();
  }
  await app.field("Value").fill("2");
  await app.field("β").fill("");
  await app.press("Prune");
  await expect(app.alert).toContainText("Type β first.");
  await expect(pruned(page)).toHaveCount(0);
  await app.press("Show the answer");
  await expect(pruned(page)).toHaveCount(2);
  await expect(app.alert).toHaveCount(0);
  await expect(page.getByText(/of \d+ right/)).toHaveCount(0);
});
