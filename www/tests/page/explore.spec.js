import { COUNTED, expect, FIRST_CUT, TREE, test } from "./fixtures.js";

test("a cutoff is told in the colours of the tree, without scrolling", async ({ app, page }) => {
  await app.open({ ...FIRST_CUT, ...COUNTED });
  await expect(app.status).toHaveText(
    "Pacman already has 18 from West. Here Ghost 1 can hold it to 8, so the rest cannot matter: 1 move (7 nodes) is pruned. (α cutoff: 8 < α = 18)",
  );
  await expect(app.status.locator(".secured, .searched, .pruned")).toHaveText([
    "18",
    "8",
    "1 move (7 nodes) is pruned",
  ]);
  await expect(app.counts).toContainText("searched 22moves pruned 1minimax needs 38");
  expect((await app.drawn()).map(({ text }) => text)).toEqual(expect.arrayContaining(["18", "≤8", "α=18", "Ghost 1"]));
  expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([1280, 720]);
});

test("keys and buttons walk the search both ways", async ({ app }) => {
  await app.open({ source: TREE, view: { step: 0 } });
  for (const [action, step] of [
    [() => app.keys("ArrowRight"), 1],
    [() => app.keys("o"), 8],
    [() => app.keys("Shift+ArrowRight"), 11],
    [() => app.keys("ArrowLeft"), 10],
    [() => app.keys("End"), 21],
    [() => app.keys("Shift+ArrowLeft"), 11],
    [() => app.press("Step back", "Every cutoff", "Step back"), 0],
    [() => app.press("Next", "Every step"), 11],
    [() => app.field("Steps of the search").fill("3"), 3],
  ]) {
    await action();
    await expect(app.place).toContainText(`step ${step} of 21`);
  }
  await expect(app.status).toHaveText("MIN gets 3 from move 1: the lowest so far, so now β = 3.");
});

test("the clicker steps even from a menu, and runs on into the next move", async ({ app, page }) => {
  await app.open({ source: "fork", pace: "steps", view: { step: 48 } });
  await app.openMenu("Search");
  await app.keys("PageDown");
  await expect(app.status).toHaveText(
    "Pacman chooses West, which is worth 18. The expected line: he eats 2 dots in 2 rounds.",
  );
  await app.keys("PageDown");
  await expect(app.place).toContainText("step 0 of");
  await expect(page.locator(".caption")).toHaveText("Move 2 · score 9");
  await app.keys("PageUp");
  await expect(app.place).toContainText("step 49 of 49");
  await expect(app.menu("Search")).toHaveText("Alpha-beta");
});

test("a selected node shows on the maze, and a pruned one can be peeked into", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  await app.clickText("−492", { nth: 1 });
  await expect(page.locator(".line-legend")).toHaveText("The moves to the selected node");
  await app.clickText("North", { nth: 4, dy: 24 });
  await expect(app.status).toContainText("Never searched. Pacman already has 18");
  await app.press("Peek");
  await expect(app.status).toContainText("a peek shows that it is worth 8");
  expect((await app.drawn()).map(({ text }) => text)).toEqual(expect.arrayContaining(["never searched", "(8)"]));
});

test("the tree pans, zooms, fits and folds", async ({ app, page }) => {
  await app.open({ source: TREE });
  const leaf = async () => (await app.drawn()).find(({ text }) => text === "14");
  const before = await leaf();
  await page.mouse.move(700, 300);
  await page.mouse.down();
  await page.mouse.move(600, 300);
  await page.mouse.up();
  expect((await leaf()).x).toBeCloseTo(before.x - 100);
  await app.keys(..."-----");
  expect(await leaf()).toBeUndefined();
  await app.press("Fit");
  expect(await leaf()).toEqual(before);
  await app.keys("t", "Enter");
  await expect(page.getByRole("treeitem")).toHaveCount(1);
});

test("a long search fades the last one, and can be cancelled", async ({ app, page }) => {
  await app.open({ source: "arcade", options: { maxNodes: 1e15 }, ...COUNTED });
  await app.enter("Depth", 30);
  for (const name of ["Step back", "Why this move?"]) await expect(app.button(name)).toBeDisabled();
  for (const stale of [app.status, page.locator(".tree")]) await expect(stale).toHaveCSS("opacity", "0.3");
  await app.press("Cancel");
  await expect(app.menu("Depth")).toHaveText("Depth 2");
  await app.enter("Depth", 5);
  await expect(app.counts).toContainText(/searched \d{3},\d{3}.*minimax needs \d+,\d{3},\d{3}/);
});

test("a depth that is typed again does not stay in its field", async ({ app, page }) => {
  await app.open({ source: "garden" });
  await app.enter("Depth", 3);
  await app.openMenu("Depth");
  await page.getByRole("spinbutton").selectText();
  await page.keyboard.type("3");
  await app.press("Undo");
  await app.expectSetting("Depth", "2");
});

test("a letter in the tree's box that is also a maze opens only when asked to", async ({ app, page }) => {
  await app.open({ source: "[1, 2]" });
  await app.field("The tree as text").selectText();
  await page.keyboard.type("P");
  await expect(app.field("The tree as text")).toHaveValue("P");
  await app.press("Open it");
  await expect(app.menu("Game")).toHaveText("Your maze");
});

test("a maze opens by picker, drop or paste, and a bad one changes nothing", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  await app.pick("mine.lay", "%%%%%\r\n%P.G%%%\r\n%%%%%");
  await expect(app.alert).toContainText("Row 2 is longer");
  await expect(app.status).toContainText("East, which is worth 509");
  const transfer = (type, text) =>
    page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        data.items.add(...(type === "drop" ? [new File([text], "dropped.lay")] : [text, "text/plain"]));
        dispatchEvent(
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data }),
        );
      },
      [type, text],
    );
  await transfer("paste", "%%%%\n%.P%\n%%%%");
  await expect(app.status).toContainText("West, which is worth 509");
  await transfer("drop", "%%%%\n%.P\n%%%%");
  await expect(app.alert).toContainText("dropped.lay: Line 2, column 4: row 2 of the maze has 3 cells");
  await expect(app.status).toContainText("West, which is worth 509");
});

test("a file opens in UTF-16, or with comments in another encoding", async ({ app }) => {
  await app.open(FIRST_CUT);
  const utf16 = (value) => Buffer.from(`\uFEFF['甲', ${value}]`, "utf16le");
  const gbk = [0xb2, 0xa9, 0xde, 0xc4];
  for (const [bytes, sentence] of [
    [utf16("1, 2"), "MAX at 甲 chooses move 2"],
    [utf16("4, 3").swap16(), "MAX at 甲 chooses move 1"],
    [[0x23, ...gbk, ...Buffer.from("\r\n[5, 6]")], "which is worth 6"],
  ]) {
    await app.pick("tree.txt", bytes);
    await expect(app.status).toContainText(sentence);
  }
  await app.pick("tree.txt", [...Buffer.from("['"), ...gbk, ...Buffer.from("', 1]")]);
  await expect(app.alert).toContainText("not text in UTF-8 or UTF-16");
});

test("a leaf is edited as it was written, and an edit keeps the others", async ({ app }) => {
  await app.open({ source: "[1/3, 2]" });
  await app.clickText("1/3");
  await expect(app.field("Value")).toHaveValue("1/3");
  await app.clickText("2", { nth: 1 });
  await app.enter("Value", "2/7");
  await expect(app.field("The tree as text")).toHaveValue("[1/3, 2/7]");
});

test("a typed tree is searched as it is typed, and edited on the canvas", async ({ app }) => {
  await app.open({ source: "[1]", ...COUNTED });
  const text = app.field("The tree as text");
  await text.fill(TREE);
  await expect(app.counts).toContainText("searched 10moves pruned 2");
  await text.fill("[[3, 12");
  await expect(text).toHaveAttribute("aria-invalid", "true");
  await app.clickText("6");
  await app.enter("Value", 99);
  await expect(text).toHaveValue("[[3, 12, 8], [2, 4, 99], [14, 5, 2]]");
  await expect(app.counts).toContainText("searched 10moves pruned 2");
  await app.press("Move left", "Move left");
  await expect(app.counts).toContainText("searched 11moves pruned 1");
  await app.press("Remove", "Undo", "Undo", "Redo");
  await expect(text).toHaveValue("[[3, 12, 8], [99, 2, 4], [14, 5, 2]]");
  await app.press("Random tree", "Generate");
  await expect(app.counts).toContainText("minimax needs 39");
});

test("each convention has its own test, in the sentence and in the code", async ({ app, page }) => {
  await app.open({ source: "[[5], [5, 1]]", panel: "code" });
  for (const [cutoff, sentence, line] of [
    ["strict", "does not prune on a tie", "β ← min(β, v)"],
    ["inclusive", "5 ≤ α = 5", "if v ≤ α: return v"],
    ["update-first", "α = 5 ≥ β = 5", "if α ≥ β: return v"],
    ["fail-hard", "5 ≤ α = 5", "return clamp(v)"],
  ]) {
    await app.set("Cutoff rule", cutoff);
    await page.getByRole("slider").fill("7");
    await expect(app.status).toContainText(sentence);
    await expect(page.locator(".code [aria-current]").last()).toContainText(line);
  }
});

test("fail-hard says what it clamps", async ({ app }) => {
  await app.open({ source: TREE, options: { cutoff: "fail-hard" }, view: { step: 11 } });
  await expect(app.status).toContainText("Fail-hard clamps 2 to 3.");
});

test("a wedge unfolds on a double click", async ({ app, page }) => {
  await app.open({ source: "[[5, 6, 7, 8], 9]", view: { closed: [[0]] } });
  await app.clickText("5 nodes", { dy: -20, clickCount: 2 });
  await expect(page.getByRole("treeitem")).toHaveCount(7);
});
