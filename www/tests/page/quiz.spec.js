// Asking the room, and answering alone.
import { expect, pageUrl, TREE, test } from "./fixtures.js";

const fence = (settings, source = TREE) => `\`\`\`prunelab ${settings}\n${source}\n\`\`\`\n`;
const CHOICES = "# What does pruning change?\n\n- [ ] The move\n- [x] The work\n\n> It skips what cannot matter.\n";
const lessonOf = (...pages) => ({ source: "[0]", mode: "lessons", lesson: { text: pages.join("\n---\n\n"), page: 0 } });
const textsOf = async (app) => (await app.drawn()).map(({ text }) => text);

test("a clicker reveals the answer, shows why and turns the page, and undoes each click", async ({ app, page }) => {
  await app.open(lessonOf(`${fence("ask=pruned cutoff=inclusive")}\n> One leaf settles it.\n`, CHOICES));
  await app.present();
  const [answer, place] = [page.locator(".quiz-answer"), app.place];
  await expect(page.locator(".headline")).toHaveText(/never look at\?.*Prune when v ≥ β or v ≤ α/);
  const blank = ["MAX", "MIN", "Leaves", ...TREE.match(/\d+/g), ..."abcdefghi"].sort();
  await app.keys("End", "o", "p", "Shift+ArrowRight", "]");
  await app.clickText("4");
  await expect.poll(async () => (await textsOf(app)).sort()).toEqual(blank);
  await expect(page.getByRole("tree")).not.toContainText("pruned");
  await expect(answer).toBeEmpty();

  await app.keys("PageDown");
  await expect(answer).toHaveText("It never looks at e and f.One leaf settles it.");
  await app.keys("PageDown");
  await expect(answer).toContainText("2 moves are pruned");
  await expect.poll(() => textsOf(app)).toEqual(expect.arrayContaining(["≤2", "e", "f"]));
  await app.keys("PageDown");
  await expect(place).toHaveText("2 of 2");
  await expect(page.locator("main")).not.toContainText(/✓|It skips/);
  await app.keys("PageDown");
  await expect(page.locator(".choices .right")).toContainText("The work");
  await expect(answer).toContainText("It skips what cannot matter.");

  await app.keys("PageUp", "PageUp");
  await expect(answer).toContainText("2 moves are pruned");
  await app.keys("PageUp", "PageUp");
  await expect(answer).toBeEmpty();
  await expect(place).toHaveText("1 of 2");
});

test("a reader is marked, and the responses outlast a reload but stay out of a link", async ({
  app,
  page,
  browser,
}) => {
  const unknown = "[[3, 12, 8], [?x, 4, 6], [14, 5, 2]]";
  await app.open(lessonOf(fence("ask=pruned"), fence("ask=window at=[1]"), fence("ask=range", unknown), CHOICES));
  await app.clickText("4");
  await app.press("i", "Check");
  await expect(app.status).toHaveText("✗ Not quite. It does look at i. You missed 1 pruned leaf.");
  await app.press("i", "f", "Check");
  await expect(app.status).toContainText("✓ Right. It never looks at e and f.");

  await app.keys("PageDown", "PageDown");
  await app.field("α").fill("3");
  await app.field("β").fill("2");
  await app.keys("Enter");
  await expect(app.status).toHaveText(/^✗ Not quite. β is wrong/);
  await app.press("Show why");
  await expect(app.status).toContainText("α = 3 and β = ∞.");

  await app.keys("PageDown", "PageDown", "PageDown");
  await app.field("Pruned when").fill("x < 3");
  await app.keys("Enter", "PageDown");
  await expect(app.status).toContainText(/✓ Right. Pruned when x < 3.Now x = 2.*pruned/);
  await app.keys("PageDown", "PageDown");
  await page.getByRole("radio", { name: "The move" }).check();
  await app.press("Check");
  await expect(app.status).toContainText("Another choice is the right one.");

  await page.reload();
  await expect(page.getByRole("radio", { name: "The move" })).toBeChecked();
  await app.keys("PageUp");
  await expect(app.field("Pruned when")).toHaveValue("x < 3");
  await app.press("Share");
  const link = await page.getByRole("dialog").locator("input[readonly], textarea[readonly]").first().inputValue();
  const other = await browser.newPage();
  await other.goto(new URL(link, pageUrl()).href);
  await expect(other.getByRole("button", { name: "e", exact: true })).toHaveAttribute("aria-pressed", "false");
});

test("Q asks each question that fits the decision, and then stops", async ({ app, page }) => {
  await app.open({ source: TREE, view: { selected: [1] } });
  const headline = page.locator(".headline h2");
  for (const asked of [/α and β/, /marked node return/, /Which move/, /root’s value/, /Which leaves/, /α and β/]) {
    await app.keys("q");
    await expect(headline).toHaveText(asked);
  }
  await app.keys("q");
  await expect(headline).toBeHidden();

  await app.open({ source: "plaza", mode: "play", options: { depth: 3, eval: "better" } });
  await app.keys("q");
  await expect(headline).toHaveText("Which move does Pacman choose?");
  await expect(page.locator("main")).not.toContainText(/worth|204/);
  await app.press("Export");
  expect(String(await app.downloaded("SVG"))).not.toContain("204");
  await app.keys("Escape");
  await app.press("East", "Check");
  await expect(app.status).toContainText("✓ Right. It chooses West, which is worth −204. East is just as good.");
  await app.keys("Escape");
  await expect(page.locator("main.play")).toBeVisible();
});

test("a link's question that cannot be asked says so, and shows no search", async ({ app, page }) => {
  await app.open({ source: TREE, quiz: { ask: "window", at: [1, 2], revealed: true, why: 9 } });
  await expect(app.alert).toContainText("never visits the node at [1, 2]");
  await expect(page.locator("canvas")).toHaveCount(0);
  await app.press("Stop asking");
  await expect(page.locator("main.explore")).toBeVisible();
});
