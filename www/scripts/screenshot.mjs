// Writes the pictures of the README and the guides.
import "./build.mjs";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions, pageUrl } from "./browser.mjs";
import { root } from "./run.mjs";

// These are there only once the build has run.
await (await import("../package/node.js")).init();
const { readLesson } = await import("../pkg/prunelab.js");

/** @type {(id: string, page: number) => object} */
const sceneOf = (id, page) =>
  readLesson(readFileSync(join(root, "www", "src", "lessons", "en", `${id}.md`), "utf8")).pages[page]?.scene ?? {};

/** @type {Record<string, { scene: object, presses: string[], shows: string, part?: string }>} */
const PICTURES = {
  screenshot: {
    scene: sceneOf("real-decision", 0),
    presses: ["Why this move?", "Next", "Next"],
    shows: "cannot matter",
  },
  cutoff: { scene: sceneOf("first-cut", 1), presses: [], shows: "cannot matter", part: ".tree canvas" },
  play: {
    scene: { source: "plaza", mode: "play", options: { depth: 2, eval: "better", ghost: "directional" } },
    presses: ["Start", "Skip to the end"],
    shows: "would have got away",
  },
};

const browser = await chromium.launch(chromiumOptions);
for (const [name, { scene, presses, shows, part = "body" }] of Object.entries(PICTURES)) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    reducedMotion: "reduce",
  });
  await page.goto(pageUrl(scene));
  for (const press of presses) await page.getByRole("button", { name: press, exact: true }).click();
  await page.getByRole("status").getByText(shows).waitFor();
  await page.mouse.move(0, 0);
  await page.locator(part).screenshot({ path: join(root, "docs", `${name}.png`) });
}
await browser.close();
