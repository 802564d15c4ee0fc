import { join } from "node:path";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { onPath, pageUrl } from "../../scripts/browser.mjs";
import { root } from "../../scripts/run.mjs";

const executablePath = onPath("firefox-esr", "firefox");

test("the main path passes in Firefox", async () => {
  test.skip(!executablePath, "needs Firefox on the PATH");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1280, height: 720 });
    const shows = (text) =>
      expect.poll(() => page.evaluate(() => document.querySelector("main").textContent).catch(() => "")).toMatch(text);
    await page.goto(pageUrl());
    await shows(/he needs [\d,]+ of/);
    await page.evaluate((url) => location.assign(url), pageUrl({ source: "fork", view: { step: 43 } }));
    await shows(/1 move \(7\snodes\) is pruned/);
    await page.keyboard.press("End");
    await shows("Pacman chooses West");
    await page.keyboard.press("]");
    await shows("Move 2 · score 9");
    await page.evaluate(
      (url) => location.assign(url),
      pageUrl({ source: "tictactoe", options: { agent: "minimax" }, show: { counts: true } }),
    );
    await shows("searched 549,945");
    await page.reload();
    await shows("searched 549,945");
    await page.locator(".chip").click();
    await page.locator("::-p-text(Your own tree)").click();
    await page.waitForSelector("textarea");
    await page.type("textarea", "# typed in Firefox\n");
    await page.evaluate((url) => location.assign(url), pageUrl({ source: "garden" }));
    await shows("Pacman chooses");
    await page.reload();
    await page.locator(".work-line button").click();
    await expect
      .poll(() => page.evaluate(() => document.querySelector("textarea")?.value))
      .toContain("typed in Firefox");
    const picker = await page.$("header input[type=file]");
    await picker.uploadFile(join(root, "crate/tests/agents/nested.py"));
    await page.waitForSelector(".verdicts .kind", { timeout: 90_000 });
    await shows("line 23 called getLegalActions");
    const running = await page.waitForSelector(".editor >>> .cm-line.running");
    // Neither would hold if the policy had blocked the editor's styles.
    expect(await running.evaluate((line) => getComputedStyle(line).boxShadow)).toContain("inset");
    expect(await running.isIntersectingViewport()).toBe(true);
    await running.click();
    await page.keyboard.press("End");
    await page.keyboard.type("\nif p:\nf");
    const text = () => page.$$eval(".editor >>> .cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));
    await expect.poll(text).toMatch(/\(who\)\n {12}if p:\n {16}f\n/);
    await page.keyboard.down("Control");
    await page.keyboard.press("z");
    await expect.poll(text).not.toMatch(/ f\n/);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
