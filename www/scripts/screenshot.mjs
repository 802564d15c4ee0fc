// Writes the README's picture: a full-sized decision, summed up.
import "./build.mjs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import lessons from "../src/lessons.json" with { type: "json" };
import { chromiumOptions, pageUrl } from "./browser.mjs";
import { root } from "./run.mjs";

const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
await page.goto(pageUrl(lessons.at(-1)?.pages[0]?.scene));
await page.getByRole("treeitem").first().waitFor({ state: "attached" });
await page.screenshot({ path: join(root, "docs", "screenshot.png") });
await browser.close();
