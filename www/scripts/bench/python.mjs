// How long a student waits for the debugger.
import { join } from "node:path";
import { pageUrl } from "../browser.mjs";
import { root } from "../run.mjs";

/** All three of its classes are wrong, so each has its failures traced and shrunk. */
const AGENTS = join(root, "crate", "tests", "agents", "nested.py");
const RUNS = 9;
/** The next Python starts while the student reads and edits. */
const EDITING_MILLISECONDS = 5000;

/** Seconds until the findings show: from opening the file, and the median from Ctrl+Enter after an edit. */
export async function measureDebugging(/** @type {import("@playwright/test").Browser} */ browser) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
  await page.goto(pageUrl());
  await page.locator("main[aria-busy=false]").waitFor();
  const secondsOf = async (/** @type {() => Promise<void>} */ start) => {
    const began = performance.now();
    await start();
    await page.waitForFunction(() => document.querySelector(".verdicts .status")?.textContent?.startsWith("Wrong on"));
    return (performance.now() - began) / 1000;
  };
  const first = await secondsOf(() => page.locator("header input[type=file]").setInputFiles(AGENTS));
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.getByLabel("Your multiAgents.py").press("Control+End");
    await page.keyboard.type("#");
    await page.getByText("Edited since this run").waitFor();
    await page.waitForTimeout(EDITING_MILLISECONDS);
    times.push(await secondsOf(() => page.keyboard.press("Control+Enter")));
  }
  await page.close();
  return { first, again: times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? 0 };
}
