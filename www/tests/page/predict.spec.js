// Predict asks before it shows.
import { expect, TREE, test } from "./fixtures.js";

const START = "say what happens to it before the search shows you";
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
  await app.press("Reset");
  await expect(page.getByText("0 of 0 right")).toBeVisible();
});

test("the value that is asked for is nowhere on screen", async ({ app, page }) => {
  await app.open({ source: "max(chance(2, 7), min(1, 9))", mode: "practice" });
  await app.press("First question");
  await expect(app.status).toContainText("gets 7 from move 2");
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
  await app.press("Go on");
  await expect(app.alert).toHaveText("✗ Not quite. The search cuts here.");
  await expect(app.status).toContainText("2 < α = 3");
  await expect(pruned(page)).toHaveCount(2);
});

test("Undo takes back an answer, and never leads to the finished search", async ({ app, page }) => {
  await app.open({ source: TREE });
  await app.field("Cut rule").selectOption("inclusive");
  await app.press("Practice", "First question", "Go on", "Undo");
  await expect(app.status).toContainText("What are its value");
  await expect(page.getByText("0 of 0 right")).toBeVisible();
  await app.keys("Control+z");
  await expect(app.field("Cut rule")).toHaveValue("strict");
  await expect(app.status).toContainText(START);
});

test("no key and no button shows a step that has not been answered", async ({ app, page }) => {
  await app.open({ source: TREE, mode: "practice", view: { step: 10 } });
  const asked = await app.status.innerText();
  expect(asked).toContain("MIN gets 2 from move 1");
  await app.keys("Enter");
  await app.clickText("6");
  await app.keys("End", "Shift+ArrowRight", "ArrowRight", "PageDown", "o", "p", " ", "]", "Enter", "Enter");
  await expect(app.status).toHaveText(asked);
  await expect(pruned(page)).toHaveCount(0);
  await expect(page.locator("main input[type=range], .counts, .maps, .tools button")).toHaveCount(0);
  await app.press("Export");
  await expect(page.getByRole("dialog")).not.toContainText(/zip|solution/);
});

test("it starts unsolved after another game, rule, depth or move", async ({ app, page }) => {
  await app.open({ source: TREE, mode: "practice" });
  for (const choose of [
    () => app.field("Cut rule").selectOption("inclusive"),
    () => app.field("Game").selectOption("garden"),
    () => app.enter("Rounds", 1),
    () => app.press("Next move"),
    () => app.press("Explore", "Last step", "Practice"),
  ]) {
    await app.press("First question");
    await choose();
    await expect(app.status).toContainText(START);
    await expect(pruned(page)).toHaveCount(0);
  }
});
