import { readFileSync } from "node:fs";
import { expect, inProject, test } from "./fixtures.js";

const LOG = "Paste the autograder's output";
const chooseFolder = (page, folder) => page.locator("input[webkitdirectory]").setInputFiles(folder);

test("a log is diagnosed once its files are given, and shown where it goes astray", async ({ app, page }) => {
  await app.open({ source: "fork", mode: "autograder" });
  await app.field(LOG).fill(readFileSync(inProject("crate/tests/course/prune-on-equal.log"), "utf8"));
  await expect(app.alert).toContainText("supply the course's test_cases folder");
  await chooseFolder(page, inProject("crate/tests/course"));
  await expect(page.locator(".finding")).toContainText("prune-on-equal");
  await expect(app.status.locator("p")).toHaveText([/does not cut on a tie/, /6\s≤\sα\s=\s6, so 1 move is skipped/]);
  await app.keys("PageDown");
  await page.reload();
  await expect(page.locator(".finding")).toBeVisible();
  await expect(app.counts).toContainText("step 8 of");
});

test("the table of tests opens each kind", async ({ app, page }) => {
  await app.open({ source: "fork", mode: "autograder" });
  await chooseFolder(page, inProject("crate/tests/course"));
  await expect(page.getByText("4 passed, 0 failed, 1 skipped")).toBeVisible();
  for (const [row, sentence] of [
    ["q3/cut", "MAX at top chooses Left"],
    ["q3/game", "East, which is worth 509"],
    ["q2/agent", "Pacman chooses East"],
  ]) {
    await app.press(row);
    await expect(app.status).toContainText(sentence);
  }
});

test("a tree test opens with its own names, agent and depth", async ({ app }) => {
  await app.open({ source: "garden", options: { agent: "expectimax", depth: 3, cutoff: "inclusive" } });
  await app.pick("tie.test", readFileSync(inProject("crate/tests/course/test_cases/q3/tie.test")));
  await expect(app.status).toHaveText("MAX at top chooses Left, which is worth 6.");
  await expect(app.field("Rounds")).toHaveValue("1");
  await expect(app.field("Cut rule")).toHaveValue("strict");
});

test("the course's own folder passes in the page", async ({ app, page }) => {
  test.skip(!process.env.PRUNELAB_COURSE, "needs PRUNELAB_COURSE");
  await app.open({ source: "fork", mode: "autograder" });
  await chooseFolder(page, process.env.PRUNELAB_COURSE);
  await expect(page.getByText("94 passed, 0 failed, 1 skipped")).toBeVisible();
  await app.field(LOG).fill(readFileSync(`${process.env.PRUNELAB_COURSE}/logs/depth-per-ply.txt`, "utf8"));
  await expect(page.locator(".finding").first()).toContainText("depth-per-ply");
});
