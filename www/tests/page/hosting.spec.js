// The page on a web server, which is the test's own, on loopback.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { chromiumOptions, onPath } from "../../scripts/browser.mjs";
import { inProject } from "./fixtures.js";

const FILES = { "/": ["index.html", "text/html"], "/python.js": ["python.js", "text/javascript"] };
const AGENTS = inProject("crate/tests/agents/nested.py");

/** Python can reach the worker's JavaScript, so the worker itself is made to ask the host in each way that it has. */
function asking(address) {
  const script = `import("${address}import").catch(() => {}); fetch("${address}fetch").catch(() => {});
    try { importScripts("${address}importScripts") } catch {}
    try { new Worker("data:text/javascript,importScripts('${address}nested')").onerror = () => false } catch {}`;
  return `prunelabPython.worker = ${JSON.stringify(script)} + prunelabPython.worker;`;
}

/** Gives `use` the address, and the other paths that have been asked for. */
async function hosted(headers, use) {
  const others = [];
  const address = () => `http://127.0.0.1:${server.address().port}/`;
  const server = createServer(({ url }, response) => {
    const [name, type = "text/javascript"] = FILES[url.split("?")[0]] ?? [];
    if (name) response.setHeader("Content-Type", `${type}; charset=utf-8`);
    else others.push(url);
    response.writeHead(name ? 200 : 404, headers);
    if (name) response.write(readFileSync(inProject(`www/dist/${name}`)));
    response.end(name === "python.js" ? asking(address()) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await use(address(), others);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

const BROWSERS = { chrome: chromiumOptions.executablePath, firefox: onPath("firefox-esr", "firefox") };

for (const [name, executablePath] of Object.entries(BROWSERS)) {
  test(`the worker that runs Python can request nothing from the host, in ${name}`, async () => {
    test.skip(!executablePath, "needs the browser on the PATH");
    const args = name === "chrome" && process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    const browser = await puppeteer.launch({ browser: name, executablePath, args });
    await hosted({}, async (address, others) => {
      const page = await browser.newPage();
      await page.goto(address);
      await (await page.waitForSelector("header input[type=file]")).uploadFile(AGENTS);
      await page.waitForSelector(".verdicts .kind", { timeout: 90_000 });
      expect(others).toEqual([]);
    }).finally(() => browser.close());
  });
}

test("the page and its Python run under the policy that the guide gives a strict host", async ({ page }) => {
  const [, policy] = readFileSync(inProject("docs/teachers.md"), "utf8").match(/Content-Security-Policy: (.*)/);
  expect(policy).toContain("default-src 'self'");
  await hosted({ "Content-Security-Policy": policy }, async (address) => {
    await page.goto(address);
    await expect(page.getByText(/he needs [\d,]+ of/)).toBeVisible();
    await expect(page.locator("#blocked")).toBeHidden();
    await page.locator("header input[type=file]").setInputFiles(AGENTS);
    await expect(page.getByText("wrong state, line 23")).toBeVisible({ timeout: 90_000 });
  });
});

test("what is typed while python.js is on its way goes on in the editor", async ({ page }) => {
  await hosted({}, async (address) => {
    const asked = new Promise((resolve) => page.route("**/python.js?*", resolve));
    await page.goto(address);
    await page.getByRole("button", { name: "My code", exact: true }).click();
    await page.getByLabel("Your multiAgents.py").pressSequentially("x = ");
    await (await asked).continue();
    await expect(page.locator(".cm-content")).toBeFocused();
    await page.keyboard.type("1");
    await expect(page.locator(".cm-content")).toHaveText("x = 1");
  });
});

test("a policy that blocks the page leaves a sentence that says so", async ({ page }) => {
  await hosted({ "Content-Security-Policy": "default-src 'self'" }, async (address) => {
    await page.goto(address);
    await expect(page.getByText("Content-Security-Policy blocks it")).toBeVisible();
  });
});
