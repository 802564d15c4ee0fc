import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/browser.mjs";

export default defineConfig({
  outputDir: "../../../target/test-results",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    // Tests read the canvas right after a step. Those of motion turn it on.
    reducedMotion: "reduce",
    actionTimeout: 20_000,
    launchOptions: chromiumOptions,
  },
});
