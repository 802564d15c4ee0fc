// An embedded exercise on another site, which is the test's own, on loopback.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { inProject, pageUrl, TREE } from "./fixtures.js";

const { hash } = new URL(pageUrl({ source: TREE, mode: "practice", practice: { task: "solve" } }));
let server;

test.beforeAll(async () => {
  server = createServer(({ url }, response) => {
    const sandbox = new URL(url, "http://localhost").searchParams.get("sandbox");
    const address = `http://127.0.0.1:${server.address().port}/page?embed${hash}`;
    const host = `<iframe src="${address}" width="1200" height="650" ${sandbox ? `sandbox="${sandbox}"` : ""}></iframe>`;
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(url.startsWith("/page") ? readFileSync(inProject("www/dist/index.html")) : host);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
});

test.afterAll(() => server.close().closeAllConnections());

async function answerAndLeave(page, sandbox = "") {
  await page.goto(`http://localhost:${server.address().port}/?sandbox=${sandbox}`);
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("The root chooses").selectOption("2");
  await frame.locator(".open-in-full").click();
  return frame;
}

async function expectAnswerKept(page) {
  await expect(page.getByLabel("The root chooses")).toHaveValue("2");
  await page.getByRole("button", { name: "My work" }).click();
  await expect(page.locator(".documents strong")).toHaveText(["Exercise 1"]);
}

test("its way out takes the answers to My work", async ({ page, context }) => {
  const [tab] = await Promise.all([context.waitForEvent("page"), answerAndLeave(page)]);
  await expectAnswerKept(tab);
});

for (const sandbox of ["allow-scripts allow-same-origin", "allow-scripts allow-popups"]) {
  test(`under "${sandbox}" it says why it opens no tab, and gives the link`, async ({ page }) => {
    const dialog = (await answerAndLeave(page, sandbox)).getByRole("dialog");
    await expect(dialog).toContainText("does not let it open a new tab");
    await page.goto(await dialog.getByRole("textbox").inputValue());
    await expectAnswerKept(page);
  });
}
