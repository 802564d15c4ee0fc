import { unzipSync } from "fflate";
import { expect, TREE, test } from "./fixtures.js";

test("a prediction is judged at once, with the reason", async ({ app }) => {
  await app.open({ source: TREE, mode: "practice", view: { step: 9 } });
  await app.press("Next question");
  await app.field("Returned").fill("2");
  await app.press("Go on");
  await expect(app.alert).toHaveText("✗ Not quite. The search cuts here.");
  await expect(app.status).toContainText("2 < α = 3");
  await app.press("Next question");
  await app.field("Returned").fill("2");
  await app.press("Go on");
  await expect(app.alert).toHaveText("✓ Right.");
});

test("a tree is solved by hand, the mistake is named, and an edit clears the answers", async ({ app, page }) => {
  await app.open({ source: "[[5], [5, 7]]", mode: "practice", practice: { task: "solve", windows: false } });
  for (const downs of [0, 1, 3]) {
    await app.keys("t", "Home", ...Array(downs).fill("ArrowDown"));
    await app.enter("Value", 5);
    await app.button("Check").focus();
  }
  await app.clickText("7", { dy: -32 });
  await app.field("The root chooses").selectOption("0");
  await app.press("Check");
  await expect(app.status).toContainText(/1 part to mend.*edge above.*prune-on-equal/);
  await app.press("Hint", "Hint");
  await expect(app.status).toContainText("does not cut on a tie");
  await page.reload();
  await app.field("Prune its edge").uncheck();
  await app.press("Check");
  await expect(app.status).toHaveText("✓ All of it is right.");
  await app.field("Cut rule").selectOption("inclusive");
  await expect(app.status).toContainText("Click a node");
  await expect(app.field("The root chooses")).toHaveValue("");
});

test("exercises are generated, refused when impossible, and printed", async ({ app, page }) => {
  await app.open({ source: TREE, mode: "practice", practice: { task: "generate" } });
  await app.enter("Leaves pruned, from", 15);
  await app.press("Make one");
  await expect(app.alert).toContainText("cannot prune that number");
  await app.enter("Leaves pruned, from", 3);
  await app.press("Worksheet");
  await expect(page.locator("article")).toHaveText(Array(4).fill(/CS188 project: v > β, v < α/));
  for (const format of ["A4", "Letter"]) {
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
  await app.press("Key");
  await expect(page.locator("article").first()).toContainText("MAX chooses move");
  await app.press("Close", "Make one");
  await expect(page.getByRole("treeitem")).toHaveCount(31);
});

test("exports match the screen", async ({ app }) => {
  await app.open({ source: "['top', [3, 12], ['<b>', 2, 4]]", view: { step: 9 } });
  const onScreen = (await app.drawn()).map(({ text }) => text.replace("<b>", "&lt;b&gt;"));
  await app.press("Export");
  const svg = String(await app.downloaded("SVG"));
  expect([...svg.matchAll(/>([^<>]+)<\/text>/g)].map((match) => match[1])).toEqual(onScreen);
  expect(String((await app.downloaded("PNG")).subarray(1, 4))).toBe("PNG");
  await app.enter("From step", 10);
  expect(Object.keys(unzipSync(await app.downloaded("TikZ .zip")))).toEqual(["frame-001.tex", "frame-002.tex"]);
  expect(Buffer.from(unzipSync(await app.downloaded(".test and .solution"))["tree.solution"]).toString()).toContain(
    'action: "move1"',
  );
  await app.field("Blank, to be solved by hand").check();
  expect(String(await app.downloaded("DOT"))).not.toMatch(/≤|α|dashed/);
});
