// A lesson as a link, a QR code and one HTML file.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { inflateRawSync } from "node:zlib";
import jsQR from "jsqr";
import { executable } from "../../scripts/run.mjs";
import { expect, inProject, pageUrl, TREE, test } from "./fixtures.js";

const MARKUP = "</script><!-- <script> $& 吃豆人";
const LESSON = `# One </title>\n\n\`${MARKUP}\`\n\n---\n\n# Two\n\n\`\`\`prunelab walk\n${TREE}\n\`\`\`\n\n---\n\n# Three\n`;
const ADDRESS = "The address at which prunelab is published";

const at = (lesson) => ({ source: "[0]", mode: "lessons", lesson });
const sceneIn = (link) => JSON.parse(inflateRawSync(Buffer.from(link.match(/#scene=([\w-]+)/)[1], "base64url")));
const heading = (page) => page.locator("main h2").first();

/** What a decoder reads from a screenshot. Another tab turns that into pixels. */
async function scanned(page) {
  await page.getByRole("img", { name: "QR code" }).waitFor();
  const png = (await page.screenshot()).toString("base64");
  const tab = await page.context().browser().newPage();
  const grey = await tab.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return new TextDecoder().decode(data.map((level) => level >> 1));
  }, png);
  await tab.close();
  const { width, height } = page.viewportSize();
  return jsQR(new Uint8ClampedArray(Buffer.from(grey).map((level) => level << 1)), width, height)?.data;
}

test("a lesson's link holds its bookmark and nothing else", async ({ app }) => {
  const linked = async () => sceneIn(await app.field("A link to the whole lesson").inputValue());
  await app.open(at({ text: LESSON }));
  await app.keys("PageDown", "PageDown", "PageDown");
  await app.press("Share");
  expect(await linked()).toEqual({ version: 2, ...at({ text: LESSON }) });
  await app.field("Open the link at this page, page 2").check();
  await expect.poll(linked).toEqual({ version: 2, ...at({ text: LESSON, page: 1 }) });
  expect(String(await app.downloaded("Markdown"))).toBe(LESSON);
  await app.open(at({ id: "lecture", page: 2 }));
  await app.press("Share");
  expect((await linked()).lesson).toEqual({ id: "lecture" });
});

test("the QR code needs an address, reads back, and closes without turning the page", async ({ app, page }) => {
  await app.open(at({ text: LESSON }), "?theme=dark");
  await app.keys("k");
  await expect(page.getByRole("dialog")).toContainText("The room cannot reach this page");
  await app.enter(ADDRESS, "file:///home/me/index.html");
  await expect(app.alert).toContainText("starts with https://");
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await app.enter(ADDRESS, "https://me:secret@example.org/ai/?keep=tree#scene=old");
  await page.reload();
  await heading(page).waitFor();
  await app.present();
  await app.keys("k");
  const link = await scanned(page);
  expect(link).toMatch(/^https:\/\/example\.org\/ai\/#scene=/);
  expect(sceneIn(link).lesson.text).toBe(LESSON);
  await app.keys("PageDown");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(heading(page)).toHaveText("One </title>");
  await app.keys("PageDown");
  await expect(heading(page)).toHaveText("Two");
});

test("of a long lesson the code has this page alone, with the same random tree", async ({ app, page }) => {
  const lecture = readFileSync(inProject("www/src/lessons/en/lecture.md"), "utf8");
  const last = "# Drawn\n\nrandom words\n\n```prunelab\nrandom branching=3 plies=2\n```\n";
  await app.open(at({ text: `${lecture}\n---\n\n${last}`.replaceAll("\n", "\r\n"), page: 199 }));
  const numbers = async () => (await app.drawn()).map(({ text }) => text);
  await expect.poll(async () => (await numbers()).length).toBeGreaterThan(8);
  const before = await numbers();
  await app.keys("k");
  await app.enter(ADDRESS, "https://example.org/");
  await expect(page.getByRole("dialog")).toContainText(/page \d+ alone.*1,000 characters/);
  await expect(app.button("HTML file")).toBeVisible();
  await app.open(sceneIn(await scanned(page)));
  await expect(page.locator(".lesson")).toContainText("random words");
  await expect.poll(numbers).toEqual(before);
});

test("one HTML file is the lesson, offline and in any folder", async ({ app, page, context }, info) => {
  const save = (name, content) => {
    const path = info.outputPath("别处 elsewhere", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return pathToFileURL(path).href;
  };
  const exported = async () => {
    await app.press("Share");
    return String(await app.downloaded("HTML file"));
  };
  await context.setOffline(true);
  await app.open(at({ id: "lecture" }));
  const ours = save("ours.html", await exported());
  await app.open({ source: "[271828, 314159]" });
  await app.pick("lesson.md", LESSON);
  await expect(heading(page)).toHaveText("One </title>");
  await app.keys("PageDown");
  const html = await exported();
  const policyOf = (text) => text.match(/content="(default-src[^"]*)"/)[1];
  expect(policyOf(html)).toBe(policyOf(readFileSync(inProject("www/dist/index.html"), "utf8")));
  expect(html).not.toMatch(/271828, 314159|www\/dist\/index/);

  // This tab has the autosave of another file, at another page.
  await page.goto(save("own.html", html));
  await expect(page.locator("main code")).toHaveText(MARKUP);
  await app.keys("PageDown", "PageDown");
  await expect(heading(page)).toHaveText("Two");
  const sentence = await app.status.textContent();
  await page.reload();
  await expect(app.status).toHaveText(sentence);
  expect((await exported()) === html).toBe(true);
  await app.press("Close", "Help");
  await expect(page.getByRole("dialog")).toContainText("Reading a tree");
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(0);
  await app.press("Close", "My code");
  await expect(app.alert).toContainText("This file holds a lesson, and no Python");

  await page.goto(ours);
  await expect(page.locator(".title-page")).not.toContainText("One </title>");
  await app.pick("own.html", html);
  await expect(page.locator("main code")).toHaveText(MARKUP);
});

test("a lesson's file that is published has its own address for a link", async ({ app, page, browser }) => {
  await app.open(at({ text: LESSON }));
  await app.press("Share");
  const [body, address] = [await app.downloaded("HTML file"), "https://course.test/week-3.html"];
  const tab = await browser.newPage({ viewport: page.viewportSize() });
  await tab.route("**", (route) => route.fulfill({ body, contentType: "text/html" }));
  await tab.goto(address);
  await heading(tab).waitFor();
  await tab.keyboard.press("k");
  expect(await scanned(tab)).toBe(address);
  await tab.close();
});

test("the command's links open in the page", async ({ app, page }) => {
  const open = async (input, ...flags) => {
    // `cargo test` has built it.
    const command = join(process.env.CARGO_TARGET_DIR ?? inProject("target"), "debug", executable("prunelab"));
    await page.goto("about:blank");
    await page.goto(String(execFileSync(command, ["link", "--base", pageUrl(), ...flags], { input })).trim());
  };
  await open(LESSON, "-", "--page", "2", "--embed");
  await expect(heading(page)).toHaveText("Two");
  await expect(page.locator("header")).toHaveCount(0);
  await app.open({ source: "fork", options: { depth: 3 }, view: { step: 43 } });
  const sentence = await app.status.textContent();
  await open("", "fork", "--depth", "3", "--step", "43");
  await expect(app.status).toHaveText(sentence);
});
