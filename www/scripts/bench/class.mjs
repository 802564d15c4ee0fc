// A class's Python in the page: how long it takes, how long it keeps the page from answering, and its memory.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { pageUrl } from "../browser.mjs";
import { output, root } from "../run.mjs";
import { longestTask } from "./blocking.mjs";

/** Each is wrong, so its failures are traced, shrunk and grouped. */
const AGENTS = join(root, "crate", "tests", "agents");
const SAMPLING_MILLISECONDS = 1000;

function zipOf(/** @type {number} */ students) {
  const agents = readdirSync(AGENTS).filter((name) => name.endsWith(".py"));
  const files = Array.from({ length: students }, (_, student) => {
    const code = readFileSync(join(AGENTS, agents[student % agents.length] ?? ""), "utf8");
    return [`${20_000 + student}/multiAgents.py`, strToU8(`${code}# ${student}\n`)];
  });
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

/** The resident memory of the tab, and of the browser's own process, which holds blobs. */
async function residentBytes(/** @type {import("@playwright/test").CDPSession} */ session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer" || type === "browser").map(({ id }) => id);
  const kilobytes = output("ps", ["-o", "rss=", "-p", ids.join(",")])
    .trim()
    .split(/\s+/);
  return 1024 * kilobytes.reduce((sum, size) => sum + Number(size), 0);
}

/**
 * From choosing the zip until every row is judged. `bytes` is the median of a sample each second.
 * @type {(browser: import("@playwright/test").Browser, students: number) => Promise<{ seconds: number, pause: number, bytes: number }>}
 */
export async function measureClass(browser, students) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
  const session = await browser.newBrowserCDPSession();
  await page.goto(pageUrl());
  await page.locator("main[aria-busy=false]").waitFor();
  const zip = { name: "class.zip", mimeType: "application/zip", buffer: zipOf(students) };
  /** @type {number[]} */
  const sizes = [];
  let seconds = 0;
  const judge = async () => {
    const began = performance.now();
    await page.locator("header input[type=file]").setInputFiles(zip);
    await page.locator(".class-table").waitFor();
    while ((await page.locator(".class progress").count()) > 0) {
      sizes.push(await residentBytes(session));
      await page.waitForTimeout(SAMPLING_MILLISECONDS);
    }
    seconds = (performance.now() - began) / 1000;
  };
  const pause = await longestTask(browser, page, ["class", judge]);
  // A run that stops early would look quick.
  await page.getByRole("button", { name: `Has a bug ${students}` }).waitFor();
  await page.close();
  return { seconds, pause, bytes: sizes.sort((a, b) => a - b)[Math.floor(sizes.length / 2)] ?? 0 };
}
