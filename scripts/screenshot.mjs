// Writes the README's picture: the page as a first visit sees it.
import "./build.mjs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions, pageUrl } from "./browser.mjs";
import { root } from "./run.mjs";

const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
await page.goto(pageUrl());
await page.getByRole("treeitem").first().waitFor({ state: "attached" });
await page.screenshot({ path: join(root, "docs", "screenshot.png") });
await browser.close();
