// Links, and the page on other people's hosts.
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { inflateRawSync } from "node:zlib";
import { expect, FIRST_CUT, inProject, pageUrl, TREE, test } from "./fixtures.js";

const sceneIn = async (field) =>
  JSON.parse(inflateRawSync(Buffer.from((await field.inputValue()).match(/#scene=([\w-]+)/)[1], "base64url")));

test("an exercise is shared blank, unless its answers are asked for", async ({ app }) => {
  const practice = { task: "solve", sheet: { choice: 0 }, checked: true };
  await app.open({ source: TREE, mode: "practice", practice, view: { selected: [1] }, log: "my name" });
  await app.press("Share");
  const blank = { version: 2, source: TREE, mode: "practice", practice: { task: "solve" }, view: { step: 0 } };
  expect(await sceneIn(app.field("A link to the blank exercise"))).toEqual(blank);
  expect(await sceneIn(app.field("For a course page"))).toEqual(blank);
  expect(JSON.parse(await app.downloaded("Save as a file"))).toEqual(blank);
  await app.field("Include my answers").check();
  expect(await sceneIn(app.field("A link to exactly this"))).toEqual({ ...blank, practice, view: { selected: [1] } });
});

for (const mode of ["autograder", "explore"]) {
  test(`no link, frame or file has the log unless it is ticked, in ${mode}`, async ({ app }) => {
    const log = 'File "/home/me/multiAgents.py", line 45, in value';
    const logsShared = async () => [
      (await sceneIn(app.field("A link to exactly this"))).log,
      (await sceneIn(app.field("For a course page"))).log,
      JSON.parse(await app.downloaded("Save as a file")).log,
    ];
    await app.open({ source: TREE, mode, log });
    await app.press("Share");
    expect(await logsShared()).toEqual([undefined, undefined, undefined]);
    await app.field("Include the pasted log").check();
    expect(await logsShared()).toEqual([log, log, log]);
    await app.press("Close", "Share");
    await expect(app.field("Include the pasted log")).not.toBeChecked();
    await expect(app.field("For a course page")).toHaveValue(/ allow="fullscreen"/);
  });
}

test("a traceback that was put in the tree's box is not shared either", async ({ app }) => {
  await app.open({ source: TREE });
  await app.field("The tree as text").fill('Traceback:\n  File "/home/me/multiAgents.py", line 45');
  await app.press("Share");
  const link = app.field("A link to exactly this");
  expect(JSON.stringify(await sceneIn(link))).not.toContain("/home/me");
  expect(String(await app.downloaded("Save as a file"))).not.toContain("/home/me");
  await app.field("Include the text that could not be read").check();
  expect((await sceneIn(link)).drafts.tree).toContain("/home/me");
});

test("a link from a page on the disk does not name its folder, and opens where it is pasted", async ({
  app,
  page,
}, info) => {
  const copy = info.outputPath("someone", "index.html");
  cpSync(inProject("www/dist/index.html"), copy);
  await page.goto(pathToFileURL(copy) + new URL(pageUrl({ source: TREE })).hash);
  await app.press("Share");
  const link = await app.field("A link to exactly this").inputValue();
  expect(link).toMatch(/^index\.html#scene=/);
  await expect(app.field("For a course page")).toHaveValue(/src="index\.html\?embed#scene=/);
  await app.showFolderInLink();
  await expect(app.field("A link to exactly this")).toHaveValue(/^file:.*someone/);
  await app.open({ source: "garden" });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), link);
  await app.keys("Control+v");
  await expect(app.field("The tree as text")).toHaveValue(TREE);
});

test("Help shows the licences", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  await app.press("Help");
  const notices = page.locator(".licences pre");
  await expect(notices).toBeHidden();
  await page.getByText("Licences", { exact: true }).click();
  await expect(notices).toBeVisible();
  expect(await notices.textContent()).toMatch(/preact.*PYTHON SOFTWARE FOUNDATION/s);
});

test("a long link gets a warning, and one that no browser opens is not offered", async ({ app, page }) => {
  let state = 1;
  const letter = () => {
    state = (state * 48271) % 2147483647;
    return (state % 36).toString(36);
  };
  await app.open(FIRST_CUT);
  for (const [letters, words, links] of [
    [20_000, "cut such long links", 2],
    [1_500_000, "too long for a browser", 0],
  ]) {
    await app.pick(
      "scene.json",
      JSON.stringify({
        version: 2,
        source: "fork",
        drafts: { tree: Array.from({ length: letters }, letter).join("") },
      }),
    );
    await app.press("Share");
    await app.field("Include the text that could not be read").check();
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
    for (const name of ["Practice", "Generate"]) await page.getByRole("button", { name, exact: true }).click();
    await expect(page.getByRole("alert")).toContainText("this site or browser forbids");
  } finally {
    server.close().closeAllConnections();
  }
});
