// Unknowns, bounds and several players, as a lecturer shows them and a student answers them.
import { COUNTED, expect, test } from "./fixtures.js";

const UNKNOWN = "[[3, 12, 8], [?x, 4, 6]]";
const BOUNDED = "bounds=-2..2 max(chance(min(2, 2), min(1, 2)), chance(min(0, 1), min(-1, 2)))";
const PLAYERS = "players=2 [[(3,3), (0,2)], [(1,1), (6,4)]]";

const lineOf = (page) => page.getByRole("slider", { name: /Number line/ });
const texts = async (app) => (await app.drawn()).map(({ text }) => text);

test("dragging x makes a cut appear and vanish, is one step to undo, and lasts a reload", async ({ app, page }) => {
  await app.open({ source: UNKNOWN, options: { let: { x: "5" } }, ...COUNTED });
  await expect(app.counts).toContainText("moves pruned 0");
  const { x, y, width, height } = await lineOf(page).boundingBox();
  await page.mouse.move(x + 0.9 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.15 * width, y + height / 2, { steps: 8 });
  await page.mouse.up();
  await expect(app.counts).toContainText("moves pruned 2");
  await expect(lineOf(page)).toHaveAttribute("aria-valuetext", /x < 3: move 1, 2 leaves pruned/);
  await app.press("Undo");
  await expect(app.field("x =")).toHaveValue("5");

  await app.enter("x =", "7/2");
  await page.reload();
  await expect(app.status).toContainText("MAX chooses move 2, which is worth 3.5");
});

test("every range is listed, a single point too, and a click goes there", async ({ app, page }) => {
  await app.open({ source: UNKNOWN, options: { let: { x: "5" } } });
  const ranges = ["x < 3: move 1, 2 leaves pruned", "x = 3: move 1, nothing pruned", "x > 3: move 2, nothing pruned"];
  await expect(page.locator(".ranges button")).toHaveText(ranges);
  await app.press(ranges[1]);
  await expect(app.field("x =")).toHaveValue("3");
});

test("an edge says when it is pruned, under the rule in force", async ({ app }) => {
  await app.open({ source: UNKNOWN, options: { let: { x: "5" } } });
  await app.clickText("12");
  await expect(app.status).toContainText("Never pruned, whatever x is.");
  await app.clickEdge("6");
  await expect(app.status).toContainText("Pruned when x < 3.");
  await app.set("Cutoff rule", "inclusive");
  await app.clickEdge("6");
  await expect(app.status).toContainText("Pruned when x ≤ 3.");
});

test("with several unknowns one is solved for, and the others are held", async ({ app }) => {
  await app.open({ source: "[[?y, 12], [?x, 9]]", options: { let: { x: "1", y: "4" } }, view: { selected: [1, 1] } });
  await expect(app.status).toContainText("Pruned when y > 1, with x = 1.");
  await app.field("Solve for").selectOption("x");
  await expect(app.status).toContainText("Pruned when x < 4, with y = 4.");
});

test("a value that a probability cannot have is refused, and the tree stays", async ({ app }) => {
  await app.open({ source: "max(chance(p: 8, 1-p: 2), 5)", options: { let: { p: "1" } } });
  await app.enter("p =", 2);
  await expect(app.alert).toContainText("probability outside 0 to 1");
  await expect(app.status).toContainText("worth 8");
});

test("when all leaves are unknown, a button gives values that prune each prunable one", async ({ app, page }) => {
  await app.open({ source: "b=2 ? ? ? ? ? ? ? ?" });
  await expect(page.locator(".survey button")).toHaveText(["d", "g", "h"]);
  await app.press("g");
  await expect(app.status).toContainText(/Some values prune this leaf\. Never searched/);
  await expect(lineOf(page)).toHaveCount(0);
});

test("a cut below chance gives the sum, and says where its α comes from", async ({ app }) => {
  await app.open({ source: BOUNDED, pace: "cuts", view: { step: 0 } });
  await app.keys("PageDown");
  await expect(app.status).toContainText("Even if the rest are worth 2, the average is at most 1 (0.5 × 0 + 0.5 × 2).");
  await expect(app.status).toContainText("MAX already has 1.5 from move 1, and to match that takes 1 here");
  await app.press("中文");
  await expect(app.status).toContainText("平均值也至多为 1");
});

test("several players are told why nothing is pruned, and get no control of pruning", async ({ app, page }) => {
  await app.open({ source: PLAYERS });
  await expect(app.status).toContainText(/worth \(6, 4\)\. Nothing is pruned/);
  await app.openMenu("Search");
  await expect(app.field("Cutoff rule")).toHaveCount(0);
  await expect(page.locator(".menu-panel .item")).toHaveText(["Maxⁿ", "Monte Carlo"]);
});

test("an edit on the canvas keeps the unknown, the bounds and the way that a number was typed", async ({ app }) => {
  await app.open({ source: "bounds=0..9 [[1/3, 8], [2x+1, 4]]" });
  await app.clickText("8");
  await app.enter("Value", "?y");
  await expect(app.field("The tree as text")).toHaveValue("bounds=0..9\n[[1/3, ?y], [2x+1, 4]]");
});

test("a range is graded exactly, and a wrong one is shown where it fails", async ({ app, page }) => {
  await app.open({ source: UNKNOWN, mode: "practice", practice: { task: "solve" } });
  await expect(lineOf(page)).toHaveCount(0);
  expect(await texts(app)).toContain("x");
  await app.field("Pruned when").fill("x <= 3");
  await app.press("Check");
  await expect(app.status).toContainText("At x = 3 it is not pruned");
  await page.reload();
  await expect(app.field("Pruned when")).toHaveValue("x <= 3");
  await app.field("Pruned when").fill("3 > x");
  await app.keys("Enter");
  await expect(app.status).toContainText("✓");
});

test("another node can be asked about, until the tree changes", async ({ app, page }) => {
  await app.open({ source: UNKNOWN, mode: "practice", practice: { task: "solve" } });
  await app.clickText("12");
  await app.press("Ask about this one");
  await app.field("Pruned when").fill("never");
  await page.reload();
  await app.press("Check");
  await expect(app.status).toContainText("✓");
  expect((await app.savedScene()).practice.about).toEqual([0, 1]);
  await app.press("Explore");
  await app.field("The tree as text").fill("max(chance(p: 8, 1-p: 2), 5)");
  await app.press("Practice", "Hint", "Show the answer");
  await expect(app.status).toHaveText("Chosen when 0 ≤ p < 0.5.");
});

test("each node that is asked about keeps its own answer", async ({ app, page }) => {
  const exercise = { source: UNKNOWN, mode: "practice", practice: { task: "solve" } };
  const answer = app.field("Pruned when");
  await app.open(exercise);
  await answer.fill("x < 3");
  await app.clickText("12");
  await app.press("Ask about this one");
  await expect(answer).toHaveValue("");
  await answer.fill("never");
  await page.reload();
  await expect(answer).toHaveValue("never");
  await app.clickText("4");
  await app.press("Ask about this one");
  await expect(answer).toHaveValue("x < 3");
  await app.open({ ...exercise, practice: { task: "solve", about: [0, 1] } });
  await expect(answer).toHaveValue("never");
});

test("a sheet of unknown leaves asks which can be pruned", async ({ app }) => {
  await app.open({ source: "[[?a, ?b], [?c, ?d]]", mode: "practice", practice: { task: "solve" } });
  await app.clickEdge("b");
  await app.press("Check");
  await expect(app.status).toContainText("No values prune b");
  await app.press("Undo", "Check");
  await expect(app.status).toContainText("Some values prune d");
  await app.clickEdge("d");
  await app.press("Check");
  await expect(app.status).toContainText("All correct");
});

test("the key to a chance question has bounds where a cut leaves only those", async ({ app, page }) => {
  await app.open({ source: "[1, 2]", mode: "practice", practice: { task: "generate" } });
  await app.choose("Question", "Prune under chance");
  await app.press("Make a worksheet");
  await app.set("Answers", "alone");
  await expect(page.locator("article svg").nth(1)).toContainText("[1.5, 5]");
});

for (const [ask, question, key] of [
  ["For which x is this pruned?", /For which values of x/, /Pruned when .*x/],
  ["Prune under chance", /at and below chance nodes/, /MAX chooses move/],
  ["Three players", /Player i maximises/, /Player 1 chooses move \d, which is worth \(\d, \d, \d\)/],
]) {
  test(`a worksheet can ask “${ask}”, and has a key`, async ({ app, page }) => {
    await app.open({ source: "[1, 2]", mode: "practice", practice: { task: "generate" } });
    await app.choose("Question", ask);
    await app.press("Make a worksheet");
    await expect(page.locator("article")).toHaveText(Array(4).fill(question));
    await app.set("Answers", "alone");
    await expect(page.locator("article")).toHaveText(Array(4).fill(key));
  });
}
