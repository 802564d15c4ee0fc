// Doing homework, from the id to handing in.
import { readFileSync } from "node:fs";
import { initSync, writeHandIn } from "../../pkg/prunelab.js";
import { expect, inProject, pageUrl, TREE, test } from "./fixtures.js";

const fence = (settings, source = TREE) => `\`\`\`prunelab ${settings}\n${source}\n\`\`\`\n`;
const SOLVE = "mode=practice practice.task=solve";
const homeworkOf = (pages, student = "") => ({
  source: "[0]",
  mode: "lessons",
  lesson: { text: `---\ntitle: Week 3\n---\n${pages.join("\n---\n\n")}`, homework: { student } },
});
const PAGES = [
  `# An example\n\n${fence("walk until=1", "[[1, 9], [0, 7]]")}`,
  fence("ask=pruned points=2", "random branching=3 plies=2"),
  fence("ask=window at=[1]"),
  "# What does pruning change?\n\n- [ ] The move\n- [ ] The work\n",
  fence(`${SOLVE} agent=minimax`, "[[3, 5], 2]"),
  fence(SOLVE, "[[3, 12, 8], [?x, 4, 6], [14, 5, 2]]"),
];

const textsOf = async (app) => (await app.drawn()).map(({ text }) => text).join();
const completions = (page) => page.locator(".hand-in .completion");
const goTo = (page, number) => page.getByRole("button", { name: `Question ${number}:` }).click();

async function typeId(page, id) {
  await page.getByLabel("Your student id").fill(id);
  await page.keyboard.press("Enter");
}

test("a student answers each kind of question, reloads, and hands in", async ({ app, page }) => {
  await app.open(homeworkOf(PAGES));
  await expect(page.locator(".headline")).toHaveText("HomeworkWeek 35 questions · 6 points");
  await typeId(page, " ");
  await expect(app.alert).toContainText("from 1 to 64 characters");
  await typeId(page, "００42");
  await app.press("Next", "Next", "No leaf is pruned", "Next");
  await app.field("α").fill("three");
  await expect(app.status).toContainText("“three” cannot be read");
  await app.field("α").fill("99");
  await expect(app.status).toHaveText(/^Type both/);
  await goTo(page, 4);
  await app.set("The root chooses", "0");
  await page.getByRole("tree").focus();
  await app.field("Value").fill("3");
  await goTo(page, 5);
  await page.locator(".range-answer input").fill("x < 3");
  await page.reload();
  await expect(page.locator(".range-answer input")).toHaveValue("x < 3");
  await app.press("Next");
  await expect(completions(page)).toHaveText(["Answered", "Unfinished", "Blank", "Unfinished", "Answered"]);

  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download the file")]);
  expect(file.suggestedFilename()).toBe("Week 3 0042.txt");
  await expect(page.locator(".steps")).toContainText("Now submit “Week 3 0042.txt” on your course site");
  const { scene } = await page.evaluate(() => {
    dispatchEvent(new Event("pagehide"));
    return { scene: JSON.parse(sessionStorage["prunelab.scene"]) };
  });
  const answers = scene.lesson.attempts;
  expect(answers).toMatchObject([
    { checked: true, response: { picked: [] } },
    { response: { alpha: "99" } },
    { sheet: { choice: 0, entries: [{ path: [], value: "3" }] } },
    { sheet: { ranges: [{ text: "x < 3" }] } },
  ]);
  initSync({ module: readFileSync(inProject("www/pkg/prunelab_bg.wasm")) });
  const text = writeHandIn({ student: "0042", answers });
  expect(readFileSync(await file.path(), "utf8")).toBe(`${text}\n`);
  await expect(page.locator(".steps input")).toHaveValue(text);
  expect(page.url()).toBe(pageUrl());
});

test("each id keeps its own tree and answers, in every tab", async ({ app, page, context }) => {
  const link = homeworkOf(PAGES.slice(1));
  const pressed = (tab) => tab.locator(".picks [aria-pressed=true]");
  await app.open(link);
  await typeId(page, "a1");
  await app.press("e");
  const tree = await textsOf(app);
  await app.press("Id a1");
  await expect(page.locator("main")).toContainText("Each id has its own trees");
  await typeId(page, "b2");
  await app.press("f");
  await expect(pressed(page)).toHaveText(["f"]);
  expect(await textsOf(app)).not.toBe(tree);

  const other = await context.newPage();
  await other.goto(pageUrl(link));
  await typeId(other, "B2");
  await other.getByRole("button", { name: "i", exact: true }).click();
  await expect(pressed(page)).toHaveText(["f", "i"]);
  await other.close();

  await app.press("Leave");
  await page.goBack();
  await expect(app.field("Your student id")).toHaveValue("");
  await app.press("Leave", "My work");
  await page.locator(".documents strong").first().click();
  await typeId(page, "a1");
  await expect(pressed(page)).toHaveText(["e"]);
});

test("nothing leads to the solution, and the tree stays behind", async ({ app, page }) => {
  const tree = "[[3, 7391], [2, 4]]";
  await app.open(homeworkOf([fence("ask=value", tree), fence(SOLVE, tree)], "7"));
  for (const number of [1, 2]) {
    await goTo(page, number);
    await expect.poll(() => textsOf(app)).toContain("7391");
    const [drawn, said] = [await textsOf(app), await page.locator("#app").innerText()];
    await app.keys(..."End o p ] f k l a q g ? Control+p Control+z Shift+ArrowRight".split(" "));
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(page.getByRole("button", { name: /Check|Hint|Show|Share|Explore|Present|This lesson/ })).toHaveCount(
      0,
    );
    await expect(page.getByRole("tree")).not.toContainText("pruned");
    expect([await textsOf(app), await page.locator("#app").innerText()]).toEqual([drawn, said]);
  }
  await app.keys("PageUp", "PageDown");
  await expect(app.place).toHaveText("2 of 2");
  await app.set("The root chooses", "1");
  await app.press("Leave");
  for (const tab of ["Explore", "Practice"]) {
    await app.press(tab);
    await app.keys("Control+z", "l");
    expect(await textsOf(app)).not.toContain("7391");
  }
  expect(await app.workNames()).toEqual(["Week 3"]);
});
