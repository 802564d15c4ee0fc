// Giving someone's own lesson: its words, its pages, and leaving it for a while.
import { readFileSync } from "node:fs";
import { lessonNamed } from "../lessons.js";
import { expect, inProject, TREE, test } from "./fixtures.js";

const SAMPLE = readFileSync(inProject("crate/tests/lessons/every-feature.md"), "utf8");
const bookmarked = (lesson) => ({ source: "[0]", mode: "lessons", lesson });
const fenced = (settings, source = TREE) => `\`\`\`prunelab ${settings}\n${source}\n\`\`\`\n`;
const WALKED = ["# One", `# Two\n\n${fenced("walk cutoff=inclusive")}`, `# Three\n\n${fenced("")}`].join("\n---\n");

test("a file from Windows opens at its words, is kept, and outlasts a reload at its page", async ({ app, page }) => {
  await app.open();
  await app.pick("notes.md", Buffer.from(`\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le"));
  const slide = page.locator(".slide");
  await expect(slide.getByRole("heading")).toHaveText("Words alone");
  await expect(slide.locator("math mi").first()).toHaveText("α");
  await expect(slide.getByRole("link")).toHaveAttribute("href", "https://example.org/notes");
  await expect(slide.getByRole("columnheader")).toHaveText(["Player", "Wants"]);
  expect(
    await slide.getByAltText("A dot").evaluate((picture) => picture.decode().then(() => picture.naturalWidth)),
  ).toBe(1);
  await app.keys("PageDown");
  await expect(page.locator(".lesson h2")).toHaveText("One step");
  await page.reload();
  await expect(app.place).toHaveText("2 of 8");
  expect(await app.workNames()).toHaveLength(1);
});

test("a stranger's markup stays text, and nothing is fetched", async ({ app, page }) => {
  const text = [
    '# <img src=x onerror="alert(1)">',
    "<script>alert(1)</script>",
    "[run](javascript:alert(1)) ![far](https://example.test/a.png) $\\text{<b>c</b>} \\color{red} x$",
  ].join("\n\n");
  await app.open(bookmarked({ text }));
  const words = page.locator(".slide .prose");
  await expect(words).toContainText("<script>alert(1)</script>");
  await expect(words.locator("mtext")).toHaveText("<b>c</b>");
  await expect(words.locator("img, script, a, b")).toHaveCount(0);
  await expect(app.alert).toContainText("Page 1, line 5, column 28: the picture");
});

test("one key leaves a lesson for a question, and brings back its step and Present", async ({ app, page }) => {
  await app.open(bookmarked({ text: WALKED }));
  await app.present();
  await app.keys("PageDown", "PageDown", "PageDown", "PageDown");
  const sentence = await app.status.textContent();
  await app.keys("l");
  await app.expectSetting("Cutoff rule", "inclusive");
  await app.choose("Game", "Plaza");
  await app.press("Play");
  await app.keys("l");
  await expect(page.locator("html")).toHaveAttribute("data-presenting", "true");
  await expect(app.status).toHaveText(sentence);
  await app.keys("End", "PageDown");
  await expect(page.locator(".lesson")).toContainText("v > β");
});

test("the overview starts at the present page, and the keys jump from it", async ({ app, page }) => {
  await app.open(bookmarked({ text: WALKED, page: 1 }));
  await app.keys("g");
  await expect(page.locator(".overview .tile > span")).toHaveText(["1 One", "2 Two", "3 Three"]);
  await expect(page.locator(".overview .tile").nth(1)).toBeFocused();
  await app.keys("PageDown", "Enter");
  await expect(page.locator(".lesson h2")).toHaveText("Three");
});

test("a click sets a page's game going, and the next one turns the page", async ({ app, page }) => {
  await app.open(bookmarked({ text: `${fenced("play eval=better", "plaza")}\n---\n# After` }));
  await app.keys("PageDown");
  await expect(page.locator("main")).toHaveClass(/playing/);
  await app.keys("PageDown");
  await expect(page.locator(".slide h2")).toHaveText("After");
  await expect(page.locator("main")).not.toHaveClass(/playing/);
});

test("the clicker gets past a page that cannot be read, and one whose search is refused", async ({ app, page }) => {
  const text = [fenced("depth=x", "fork"), fenced("maxNodes=3", "fork"), "# End"].join("\n---\n");
  await app.open(bookmarked({ text }));
  await expect(app.alert).toContainText("Page 1, line 1, column 13: “depth” cannot be “x”");
  await app.keys("PageDown");
  await expect(app.alert).toContainText("budget");
  await app.keys("PageDown");
  await expect(page.locator(".slide h2")).toHaveText("End");
});

test("the clicker alone gives the whole lecture, and no page's words overflow", async ({ app, page }) => {
  const { pages } = lessonNamed("lecture");
  await app.open(bookmarked({ id: "lecture" }));
  await app.present();
  const seen = new Set();
  for (let press = 0; press < 300 && seen.size < pages.length; press++) {
    await page.locator("main[aria-busy=false]").waitFor();
    const place = await app.place.textContent();
    seen.add(place);
    const overflows = (boxes) => boxes.filter((box) => box.scrollHeight > box.clientHeight + 1).length;
    expect(await page.locator("body, main .prose").evaluateAll(overflows), place).toBe(0);
    await expect(page.locator(".changed, [role=alert]"), place).toHaveCount(0);
    await app.keys("PageDown");
  }
  expect([...seen]).toEqual(pages.map((_, number) => `${number + 1} of ${pages.length}`));
});

test("a reader can skip a question, and finds their answers again from the link and from My work", async ({
  app,
  page,
}) => {
  const link = bookmarked({ text: `# Week 3\n${fenced("ask=move")}\n---\n${fenced("ask=value")}` });
  await app.open(link);
  await app.press("Skip");
  await app.field("Value").fill("4");
  await app.press("Check");
  await app.press("Explore");
  await app.openWork("Week 3");
  await expect(app.field("Value")).toHaveValue("4");
  await app.open(link);
  await app.keys("ArrowRight");
  await expect(page.getByRole("status")).toContainText("too high");
  expect(await app.workNames()).toEqual(["Week 3"]);
});
