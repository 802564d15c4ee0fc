// Embedded views in the real reveal.js, on another site. Both sites are the test's own, on loopback.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { inProject, pageUrl } from "./fixtures.js";

const FILES = {
  "/page": ["www/dist/index.html", "text/html"],
  "/reveal.js": ["node_modules/reveal.js/dist/reveal.js", "text/javascript"],
  "/reveal.css": ["node_modules/reveal.js/dist/reveal.css", "text/css"],
};
const LESSON = "# One\n\n---\n\n# Two\n\n```prunelab walk until=2\n[[5, 9], [3, 8]]\n```\n";
const ofLesson = (lesson) => ({ source: "[0]", mode: "lessons", lesson });

let server;
let host;

test.beforeAll(async () => {
  server = createServer(({ url }, response) => {
    const [path, type = "text/html"] = FILES[url.split("?")[0]] ?? [];
    response.setHeader("Content-Type", `${type}; charset=utf-8`);
    response.end(path ? readFileSync(inProject(path)) : host);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
});

test.afterAll(() => server.close().closeAllConnections());

const iframe = (scene) =>
  `<iframe src="http://127.0.0.1:${server.address().port}/page?embed${new URL(pageUrl(scene)).hash}" width="960" height="600"></iframe>`;

async function visit(page, html, hash = "") {
  host = `<!doctype html>${html}`;
  await page.goto(`http://localhost:${server.address().port}/${hash}`);
  for (const frame of page.frames().slice(1))
    await frame.locator("main[aria-busy=false]").waitFor({ state: "attached" });
  return page.frames().slice(1);
}

async function deckOf(page, slides, hash) {
  const frames = await visit(
    page,
    `<link rel="stylesheet" href="/reveal.css">
    <div class="reveal"><div class="slides">${slides.map((slide) => `<section>${slide}</section>`).join("")}</div></div>
    <script src="/reveal.js"></script>
    <script>Reveal.initialize({ hash: true })</script>`,
    hash,
  );
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  /** reveal.js takes the focus back soon after a slide shows, so it must stay for longer than that. */
  const settled = async () => {
    const isFocused = () =>
      page.evaluate(async () => {
        const wanted = Reveal.getCurrentSlide().querySelector("iframe") ?? document.body;
        for (let look = 0; look < 8; look++) {
          await new Promise((resolve) => setTimeout(resolve, 40));
          if (document.activeElement !== wanted) return false;
        }
        return true;
      });
    await expect.poll(isFocused).toBe(true);
  };
  /** A finger lets go of a key later than a test would. */
  const turnTo = async (index, key) => {
    await page.keyboard.down(key);
    await expect.poll(slide).toBe(index);
    await settled();
    await page.keyboard.up(key);
  };
  await settled();
  return { frames, slide, settled, turnTo };
}

for (const [forward, back] of [
  ["PageDown", "PageUp"],
  ["ArrowRight", "ArrowLeft"],
]) {
  test(`a lesson takes ${forward} and ${back}, and gives them back at either end`, async ({ page }) => {
    const { frames, slide, turnTo } = await deckOf(
      page,
      ["Before", iframe(ofLesson({ text: LESSON })), "After"],
      "#/2",
    );
    const [heading, status] = [frames[0].locator("h2"), frames[0].getByRole("status")];
    await turnTo(1, back);
    await expect(heading).toHaveText("Two");
    const atEnd = await status.textContent();
    for (let click = 0; click < 3; click++) await page.keyboard.press(back);
    await expect(heading).toHaveText("One");
    await turnTo(0, back);
    await turnTo(1, forward);
    for (let click = 0; click < 3; click++) await page.keyboard.press(forward);
    await expect(status).toHaveText(atEnd);
    expect(await slide()).toBe(1);
    await turnTo(2, forward);
    // After a rehearsal, it starts over.
    await turnTo(0, "Home");
    await turnTo(1, forward);
    await expect(heading).toHaveText("One");
  });
}

test("a decision, a comparison and one of our lessons each end, and do not run on", async ({ page }) => {
  const scenes = [{ source: "fork" }, { source: "[[5, 9], [3, 8]]", mode: "compare" }, ofLesson({ id: "minimax" })];
  // The first slide shows before its iframe has loaded.
  const { frames, slide, settled } = await deckOf(page, [...scenes.map(iframe), "After"]);
  for (const [index, frame] of frames.entries()) {
    const words = () => frame.locator("main").textContent();
    let clicks = 0;
    for (; (await slide()) === index && clicks < 40; clicks++) {
      await frame.locator("main[aria-busy=false]").waitFor();
      const before = await words();
      await page.keyboard.press("PageDown");
      await expect.poll(async () => (await slide()) !== index || (await words()) !== before).toBe(true);
    }
    expect(clicks).toBeGreaterThan(2);
    expect(await slide()).toBe(index + 1);
    await expect(frame.locator("button.next")).toHaveAttribute("aria-disabled", "true");
    await settled();
  }
});

test("the slide's fragments and the black screen still work", async ({ page }) => {
  const slides = [`${iframe(ofLesson({ text: "# Only" }))}<p class="fragment">More</p>`, "After"];
  const { settled, turnTo } = await deckOf(page, slides);
  for (const isPaused of [true, false]) {
    await page.keyboard.press("b");
    await expect.poll(() => page.evaluate(() => Reveal.isPaused())).toBe(isPaused);
    await settled();
  }
  await page.keyboard.press("PageDown");
  await expect(page.locator(".fragment.visible")).toHaveCount(1);
  await settled();
  await turnTo(1, "PageDown");
});

test("on any other page it takes no focus, and gives the clicker back past its end", async ({ page }) => {
  const [frame] = await visit(page, `<input autofocus>${iframe(ofLesson({ text: "# One\n\n---\n\n# Two" }))}`);
  const focused = () => page.evaluate(() => document.activeElement.tagName);
  await page.keyboard.type("note");
  await expect(page.locator("input")).toHaveValue("note");
  await frame.locator("h2").click();
  for (const key of ["PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(frame.locator("h2")).toHaveText("Two");
  expect(await focused()).toBe("IFRAME");
  await page.keyboard.press("PageDown");
  await expect.poll(focused).toBe("BODY");
});

test("a question's answer and its reasons are clicks too", async ({ page }) => {
  const text = "```prunelab ask=value\n[[5, 9], [3, 8]]\n```";
  const { frames, slide, turnTo } = await deckOf(page, ["Before", iframe(ofLesson({ text })), "After"]);
  const main = frames[0].locator("main");
  await turnTo(1, "PageDown");
  const asked = await main.textContent();
  await page.keyboard.press("PageDown");
  await expect(main).not.toHaveText(asked);
  await page.keyboard.press("PageUp");
  await expect(main).toHaveText(asked);
  expect(await slide()).toBe(1);
  await turnTo(0, "PageUp");
});
