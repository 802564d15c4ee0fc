import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { onPath } from "../../scripts/browser.mjs";
import { expect, TREE, test } from "./fixtures.js";

const fence = (settings, source) => `\`\`\`prunelab ${settings}\n${source}\n\`\`\``;
const lessonOf = (...pages) => ({ source: "[0]", mode: "lessons", lesson: { text: pages.join("\n\n---\n\n") } });

const LESSON = lessonOf(
  "# Games\n\nTwo <b>players</b> take turns.",
  `# A walk\n\n${fence("walk pace=cuts", "[[5, 9], [4, 7], [3, 8]]")}`,
  `# Guess\n\n${fence("ask=pruned points=2", TREE)}\n\n> The two settles it.`,
  `# Worked\n\nSo MAX gets three.\n\n${fence("", TREE)}`,
  "# Who moves first?\n\n- [x] MAX\n- [ ] MIN\n\n> By custom.",
);
const GIVEAWAYS = ["The two settles it", "So MAX gets three", "It never looks at e and f", "By custom", "Choice 1"];

const ready = (page) => page.locator("main.printout[aria-busy=false]").waitFor();
const closed = (page) => expect(page.locator(".printout")).toHaveCount(0);
const pdfOf = (page, format) => page.pdf({ preferCSSPageSize: true, format });
const sizesOf = (pdf) => Array.from(String(pdf).matchAll(/MediaBox \[0 0 (\d+)\S* (\d+)/g), ([, x, y]) => `${x}×${y}`);
/** The text of each page. */
const textsOf = (pdf) => String(spawnSync("pdftotext", ["-", "-"], { input: pdf }).stdout).split("\f");

test("slides have a page for each click, and the picture holds still", async ({ app, page }) => {
  await app.open(LESSON, "?theme=dark");
  await app.choose("This lesson", "Print…");
  await app.press("Slides");
  await ready(page);
  const folios = await page.locator(".folio").allTextContents();
  expect(sizesOf(await pdfOf(page))).toEqual(folios.map(() => "960×540"));
  const slides = page.locator("article");
  await expect(slides.first()).toContainText("Two <b>players</b>");
  await expect(page.locator(".paper-slide").first()).toHaveCSS("background-color", "rgb(255, 255, 255)");
  const placeOfLeaf = (slide) => {
    const [{ x, y }, origin] = [slide.querySelector(".drawing"), slide].map((box) => box.getBoundingClientRect());
    return `${Math.round(x - origin.x)} ${Math.round(y - origin.y)}`;
  };
  for (const heading of ["A walk", "Guess"]) {
    const own = await slides.filter({ hasText: heading }).all();
    expect(new Set(await Promise.all(own.map((slide) => slide.evaluate(placeOfLeaf)))).size).toBe(1);
  }
  const [asked, answered] = await slides.filter({ hasText: "Guess" }).allTextContents();
  expect(GIVEAWAYS.filter((words) => asked.includes(words))).toEqual([]);
  expect(answered).toContain("The two settles it");

  await app.press("Back");
  await closed(page);
  await app.present();
  for (const folio of folios) {
    await expect(page.locator(".lesson-controls")).toContainText(`${folio} of 5`);
    await app.keys("PageDown");
  }
});

test("a handout keeps its answers apart, with any page that works a question through", async ({ app, page }) => {
  await app.open(LESSON);
  await app.keys("Control+p");
  await ready(page);
  const [questions, answers] = await page.locator(".paper > section").allTextContents();
  expect(questions).toMatch(/2 questions, 3 points.*Question 1 · Guess2 points.*Page 4 works through question 1/s);
  expect(GIVEAWAYS.filter((words) => questions.includes(words))).toEqual([]);
  expect(GIVEAWAYS.filter((words) => answers.includes(words))).toEqual(GIVEAWAYS);
  await expect(page.getByText("Printed on both sides")).toBeVisible();
  const whole = await pdfOf(page, "Letter");
  await app.set("Answers", "without");
  const without = sizesOf(await pdfOf(page, "Letter")).length;
  expect(sizesOf(whole).length).toBeGreaterThan(without);
  if (onPath("pdftotext")) expect(textsOf(whole)[without]).toMatch(/^Answers: Games/);
  await app.keys("Escape");
  await closed(page);
  await app.keys("Control+p");
  await ready(page);
  await page.goBack();
  await expect(page.locator(".slide")).toContainText("Games");
});

test("the browser's own Print gives a lesson's handout, without the answers", async ({ app, page }) => {
  test.skip(!onPath("pdftotext"));
  await app.open(LESSON);
  const text = textsOf(await pdfOf(page)).join();
  expect(text).toContain("Question 2");
  expect(GIVEAWAYS.filter((words) => text.includes(words))).toEqual([]);
  await expect(page.locator(".slide")).toContainText("Games");
});

test("a lesson's HTML file prints, with a search in a worker", async ({ app, page }, info) => {
  await app.open(LESSON);
  await app.press("Share");
  writeFileSync(info.outputPath("lesson.html"), await app.downloaded("HTML file"));
  await page.goto(pathToFileURL(info.outputPath("lesson.html")).href);
  await app.choose("This lesson", "Print…");
  await app.press("Slides");
  await ready(page);
  await expect(page.locator("article", { hasText: "A walk" })).toHaveCount(4);
});

test("a page that cannot be printed is named, and a long search can be cancelled", async ({ app, page }) => {
  await app.open(lessonOf("# Faults", fence("", "[[1, 2"), fence("budget=5 depth=3", "fork"), fence("", TREE)));
  await app.keys("Control+p");
  for (const form of ["Handout", "Slides"]) {
    await app.press(form);
    await ready(page);
    await expect(app.alert).toHaveText([/^Page 2: /, /^Page 3: /]);
    await expect(page.locator("article").last()).toContainText("MAX chooses move 1");
  }
  await app.open(lessonOf("# Slow", fence("agent=minimax plies=9", "connect4")));
  await app.keys("Control+p");
  await app.press("Cancel");
  await expect(page.locator(".slide")).toContainText("Slow");
});

test("a tree of one's own prints as a blank sheet with its key, from Solve or a lesson", async ({ app, page }) => {
  await app.open({ source: TREE, mode: "practice", practice: { task: "solve", windows: true } });
  await app.choose("Options", "Print…");
  await expect(page.locator("article")).toHaveText([/Exercise 1.*Strike out the pruned edges.*α=_{8}/s]);
  await app.set("Answers", "alone");
  await expect(page.locator("article")).toHaveText([/MAX chooses move 1, which is worth 3/]);

  await app.open(lessonOf(`# Exam\n\n${fence("mode=practice practice.task=solve points=5", "[[3, 5], [?x, 9]]")}`));
  await app.keys("Control+p");
  await expect(page.locator("article")).toHaveText([/Exam5 points.*For which values of x/s, /Pruned when x < 3/]);
});

test("a tour exports as a PDF with a page for each stop, which board and tree fill", async ({ app, page }) => {
  await app.open({ source: "fork" });
  await app.press("Export", "PDF");
  await ready(page);
  const slides = page.locator("article");
  await expect(slides.last()).toContainText(/Score 0.*Pacman chooses/s);
  const [stops, said] = [sizesOf(await pdfOf(page)).length, await page.locator(".paper-said").allTextContents()];
  const [drawing, stage] = await Promise.all(
    [".drawing", ".paper-stage"].map((part) => slides.last().locator(part).boundingBox()),
  );
  expect(drawing.width).toBeGreaterThan(0.98 * stage.width);
  await app.keys("Escape");
  await closed(page);
  expect(said).toHaveLength(stops);
  for (const sentence of said) {
    await app.keys("PageDown");
    await expect(app.status).toContainText(sentence);
  }
});
