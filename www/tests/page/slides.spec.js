// Exports for other people's slides. The command's tests set them with LaTeX.
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "./fixtures.js";

const DOT =
  "![A dot](data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC)";
const lessonOf = (text) => ({ source: "[0]", mode: "lessons", lesson: { text } });

test("a figure and a tour have the board and the sentence, until they are switched off", async ({ app, page }) => {
  await app.open({ source: "fork" });
  const start = (await page.locator("footer p").first().innerText()).slice(0, 14);
  await app.press("Export");
  const has = async (format) => {
    const file = String(await app.downloaded(format));
    return [file.includes("Score 0"), file.includes(start)];
  };
  expect([await has("SVG"), await has("Beamer")].flat()).toEqual([true, true, true, true]);
  await app.field("With the board").uncheck();
  await app.field("With the sentence").uncheck();
  expect([await has("SVG"), await has("Beamer")].flat()).toEqual([false, false, false, false]);
});

test("a lesson is exported with its pictures and the page's sentences", async ({ app, page }) => {
  await app.open(lessonOf(`# One\n\n${DOT}\n\n---\n\n\`\`\`prunelab compare panel=code\n[[3, 12], [2, 4]]\n\`\`\``));
  const [download] = await Promise.all([page.waitForEvent("download"), app.choose("This lesson", "Export to Beamer")]);
  const files = unzipSync(Buffer.concat(await (await download.createReadStream()).toArray()));
  expect(Object.keys(files)).toEqual(["lesson.tex", "picture-1.png"]);
  expect(strFromU8(files["lesson.tex"])).toContain("Both choose");
  await expect(page.getByText("Some slides differ from their pages (2)")).toBeVisible();
});

test("a slide has its pseudocode, and the cutoff rule in words", async ({ app, page }) => {
  await app.open(lessonOf("# One\n\n```prunelab panel=code\n[[3, 12], [2, 4]]\n```"));
  const [download] = await Promise.all([page.waitForEvent("download"), app.choose("This lesson", "Export to Beamer")]);
  const latex = String(Buffer.concat(await (await download.createReadStream()).toArray()));
  expect(["for each child", "Prune when", "CS188"].map((words) => latex.includes(words))).toEqual([true, true, false]);
});

test("a lesson that cannot be exported names its page", async ({ app, page }) => {
  await app.open(lessonOf("# One\n\n---\n\n```prunelab walk pace=steps\ntictactoe\n```"));
  await app.choose("This lesson", "Export to Beamer");
  await expect(page.getByText(/on page 2, the number of clicks/i)).toBeVisible();
  await app.open(lessonOf("# Slow\n\n---\n\n```prunelab agent=minimax plies=9\nconnect4\n```"));
  await app.choose("This lesson", "Export to Beamer");
  await expect(page.getByText(/By page 2, .*prunelab export/)).toBeVisible();
});
