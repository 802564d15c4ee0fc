// Links, and the page on other people's hosts.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { inflateRawSync } from "node:zlib";
import { expect, inProject, TREE, test } from "./fixtures.js";

const sceneIn = async (field) =>
  JSON.parse(inflateRawSync(Buffer.from((await field.inputValue()).match(/#scene=([\w-]+)/)[1], "base64url")));

test("an exercise is shared blank, unless its answers are asked for", async ({ app }) => {
  const practice = { task: "solve", sheet: { choice: 0 }, checked: true };
  await app.open({ source: TREE, mode: "practice", practice, view: { selected: [1] }, log: "my name" });
  await app.press("Share");
  const blank = { version: 1, source: TREE, mode: "practice", practice: { task: "solve" }, view: { step: 0 } };
  expect(await sceneIn(app.field("A link to the blank exercise"))).toEqual(blank);
  expect(await sceneIn(app.field("For a course page"))).toEqual(blank);
  expect(JSON.parse(await app.downloaded("Save as a file"))).toEqual(blank);
  await app.field("Include my answers").check();
  expect(await sceneIn(app.field("A link to exactly this"))).toEqual({ ...blank, practice, view: { selected: [1] } });
});

test("a log is in a link only from the Autograder tab", async ({ app }) => {
  await app.open({ source: TREE, mode: "autograder", log: "my name" });
  const link = app.field("A link to exactly this");
  await app.press("Share");
  expect((await sceneIn(link)).log).toBe("my name");
  await app.field("Include the pasted log").uncheck();
  expect((await sceneIn(link)).log).toBeUndefined();
  await app.press("Close", "Explore", "Share");
  expect((await sceneIn(link)).log).toBeUndefined();
  await expect(app.field("For a course page")).toHaveValue(/ allow="fullscreen"/);
});

test("a long link gets a warning, and one that no browser opens is not offered", async ({ app, page }) => {
  let state = 1;
  const letter = () => {
    state = (state * 48271) % 2147483647;
    return (state % 36).toString(36);
  };
  await app.open();
  for (const [letters, words, links] of [
    [20_000, "cut such long links", 2],
    [1_500_000, "too long for a browser", 0],
  ]) {
    await app.pick(
      "scene.json",
      JSON.stringify({
        version: 1,
        source: "fork",
        drafts: { tree: Array.from({ length: letters }, letter).join("") },
      }),
    );
    await app.press("Share");
    await expect(page.getByRole("dialog")).toContainText(words);
    await expect(app.button("Copy")).toHaveCount(links);
    await app.press("Close");
  }
});

test("Copy works without the clipboard object, as on plain http, or else says what to do", async ({ app, page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    addEventListener("copy", ({ target }) => Object.assign(window, { copied: target.value }));
  });
  await app.open({ source: TREE });
  await app.press("Share");
  await app.button("Copy").first().click();
  await expect(app.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => window.copied)).toBe(await app.field("A link to exactly this").inputValue());
  await page.evaluate(() => Object.assign(document, { execCommand: () => false }) && null);
  await app.press("Copy");
  await expect(app.alert).toContainText("press Ctrl+C");
});

test("a host that forbids workers is named as the cause", async ({ page }) => {
  const server = createServer((_, response) => {
    response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": "worker-src 'none'" });
    response.end(readFileSync(inProject("www/dist/index.html")));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    for (const name of ["Practice", "Generate", "Make one"]) await page.getByRole("button", { name }).click();
    await expect(page.getByRole("alert")).toContainText("this site or browser forbids");
  } finally {
    server.close().closeAllConnections();
  }
});
