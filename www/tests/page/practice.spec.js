import AxeBuilder from "@axe-core/playwright";
import { unzipSync } from "fflate";
import { expect, TREE, test } from "./fixtures.js";

test("a tree is solved by hand, the mistake is named, and another rule withdraws the verdict", async ({
  app,
  page,
}) => {
  await app.open({ source: "[[5], [5, 7]]", mode: "practice", practice: { task: "solve", windows: false } });
  for (const downs of [0, 1, 3]) {
    await app.keys("t", "Home", ...Array(downs).fill("ArrowDown"));
    await app.enter("Value", 5);
    await app.button("Check").focus();
  }
  await app.clickEdge("7");
  await app.field("The root chooses").selectOption("0");
  await app.press("Check");
  await expect(app.status).toContainText(/1 error\. You pruned too much.*You pruned on a tie/);
  await app.press("Hint", "Hint");
  await expect(app.status).toContainText("does not prune on a tie");
  await page.reload();
  await app.field("Pruned").uncheck();
  await app.press("Check");
  await expect(app.status).toHaveText("✓ All correct.");
  await app.set("Cutoff rule", "inclusive");
  await expect(app.status).toContainText("Click a node");
  await expect(app.field("The root chooses")).toHaveValue("0");
});

test("exercises are generated, refused when impossible, and printed", async ({ app, page }) => {
  await app.open({ source: TREE, mode: "practice", practice: { task: "generate" } });
  await app.openMenu("Pruning");
  await app.enter("Fewest leaves pruned", 15);
  await expect(app.alert).toContainText("cannot prune that number");
  await expect(app.canvas).toHaveCount(0);
  await app.enter("Fewest leaves pruned", 3);
  await app.press("Make a worksheet");
  await expect(page.locator("article")).toHaveText(Array(4).fill(/Prune when v > β or v < α/));
  for (const format of ["A4", "Letter"]) {
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
  await app.set("Answers", "alone");
  await expect(page.locator("article").first()).toContainText("MAX chooses move");
  await app.press("Back", "Solve this one");
  await expect(page.getByRole("treeitem")).toHaveCount(31);
});

const leavesOf = async (app) =>
  (await app.drawn())
    .filter(({ text }) => /^\d+$/.test(text))
    .sort((a, b) => a.x - b.x)
    .map(({ text }) => text)
    .join();

test("Generate shows the exercise that it will make, and a new one each time unless a seed is typed", async ({
  app,
  page,
}) => {
  const preview = page.locator(".preview canvas");
  const previewed = async () => (await preview.getAttribute("aria-label")).match(/\d+/g).join();
  await app.open({ source: "garden", mode: "practice", practice: { task: "generate" } });
  const first = await previewed();
  expect(await leavesOf(app)).toBe(first);
  await expect(page.locator(".board")).toHaveCount(0);
  await app.press("Solve this one");
  await app.button("Check").waitFor();
  expect(await leavesOf(app)).toBe(first);
  await app.press("Generate");
  const second = await previewed();
  await app.press("Another tree");
  expect(new Set([first, second, await previewed()]).size).toBe(3);
  await app.openMenu("Seed");
  await app.enter("Seed", 1);
  await expect.poll(previewed).toBe(first);
});

test("from the front page, Practice is a small tree that can be finished, and the maze waits", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Practice");
  await expect(page.locator(".headline")).toHaveText(
    /Which branches does alpha-beta prune\?.*Prune when v > β or v < α/,
  );
  await expect(page.locator(".side")).toHaveCount(0);
  for (const leaf of ["4", "6"]) await app.clickEdge(leaf);
  for (const [downs, value] of [
    [0, 3],
    [1, 3],
    [5, 2],
    [9, 2],
  ]) {
    await app.keys("t", "Home", ...Array(downs).fill("ArrowDown"));
    await app.field("Value").fill(String(value));
    await app.keys("Enter");
  }
  await app.press("Check");
  await expect(app.status).toHaveText("Not finished yet. The root's move is missing.");
  await app.field("The root chooses").selectOption("0");
  await app.press("Check", "New exercise");
  await expect(page.getByRole("treeitem")).toHaveCount(31);
  await app.press("Explore");
  await expect(app.menu("Game")).toHaveText("Plaza");
  await app.press("Practice");
  await app.choose("Options", "Practise on my own position");
  await expect(page.locator(".board .maze")).toBeVisible();
  await app.press("Solve", "Practise on a small tree");
  await expect(page.getByRole("treeitem")).toHaveCount(31);
});

test("a missed cut and a wrong cut are told apart, in either language", async ({ app }) => {
  const entries = [[], [0], [1]].map((path, index) => ({ path, value: index < 2 ? "5" : "2" }));
  for (const [cuts, english, chinese] of [
    [[], "You missed a cutoff", "漏剪"],
    [
      [
        [0, 1],
        [1, 1],
      ],
      "You pruned too much",
      "误剪",
    ],
  ]) {
    const practice = { task: "solve", windows: false, checked: true, sheet: { entries, cuts, choice: 0 } };
    await app.open({ source: "[[5, 7], [2, 9]]", mode: "practice", practice }, "?lang=en");
    await expect(app.status).toContainText(english);
    await app.press("中文");
    await expect(app.status).toContainText(chinese);
  }
});

test("a tree that cannot be read is not passed over for the last one that could", async ({ app, page }) => {
  await app.open({ source: TREE });
  await app.field("The tree as text").fill("[[3, 12], [2");
  const problem = await page.locator(".side .problem").innerText();
  await app.press("Practice");
  await expect(page.locator(".headline")).toContainText(problem);
  await expect(app.canvas).toHaveCount(0);
  await app.press("Edit the tree");
  await expect(app.field("The tree as text")).toHaveValue("[[3, 12], [2");
});

for (const [name, viewport, query] of [
  ["a projector", { width: 1280, height: 720 }],
  ["a phone", { width: 390, height: 844 }],
  ["a narrow embed", { width: 390, height: 600 }, "?embed"],
  ["a wide embed", { width: 740, height: 600 }, "?embed"],
]) {
  test(`on ${name}, each node's fields stand at it, and cover none of its children`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open({ source: TREE, mode: "practice", practice: { task: "solve" } }, query);
    await expect(app.button("Check")).toBeInViewport({ ratio: 1 });
    const fields = page.locator(".node-answers");
    for (const blank of (await app.drawn()).filter(({ text }) => text.startsWith("α="))) {
      await app.canvas.click({ position: { x: blank.left + 10, y: blank.y } });
      await expect(app.field("α")).toBeFocused();
      await expect(fields).toBeInViewport({ ratio: 1 });
      const [box, canvas] = [await fields.boundingBox(), await app.canvas.boundingBox()];
      const [x, y] = [canvas.x + blank.x, canvas.y + blank.y];
      expect(Math.max(box.x - x, x - box.x - box.width)).toBeLessThan(130);
      expect(y - box.y - box.height).toBeGreaterThan(0);
      expect(y - box.y - box.height).toBeLessThan(110);
      await app.keys("Escape");
      await expect(fields).toHaveCount(0);
    }
  });
}

test("on a phone a wide sheet opens at its first leaf, and holds still while it is marked", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const source = `b=2 ${Array.from({ length: 16 }, (_, leaf) => leaf).join(" ")}`;
  await app.open({ source, mode: "practice", practice: { task: "solve" } });
  const placeOf = async (leaf) => (await app.drawn()).find(({ text }) => text === leaf).x;
  await app.button("More to the right").waitFor();
  await expect(app.button("More to the left")).toHaveCount(0);
  expect(await placeOf("0")).toBeLessThan(150);
  while (await app.button("More to the right").count()) await app.press("More to the right");
  const before = await placeOf("15");
  await app.clickEdge("15");
  await expect(app.button("Clear")).toBeVisible();
  expect(await placeOf("15")).toBe(before);
});

test("a slide of Solve has its question, its rule and few controls", async ({ app, page }) => {
  await app.open({ source: TREE, mode: "practice", options: { cutoff: "inclusive" }, practice: { task: "solve" } });
  await app.present();
  await expect(page.locator(".headline")).toContainText("Prune when v ≥ β or v ≤ α.");
  await expect(page.locator(":is(button, select, input):visible")).toHaveCount(4);
});

test("exports match the screen", async ({ app }) => {
  await app.open({ source: "['top', [3, 12], ['<b>', 2, 4]]", view: { step: 9 } });
  const onScreen = (await app.drawn()).map(({ text }) => text.replace("<b>", "&lt;b&gt;"));
  await app.press("Export");
  await app.field("With the sentence").uncheck();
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

const SOLVE = { source: TREE, mode: "practice", practice: { task: "solve" } };

test("a click on a node's α, β or answer line edits it, and prunes nothing", async ({ app, page }) => {
  await app.open(SOLVE);
  await expect(app.status).toContainText("For ∞ type inf");
  const blanks = (await app.drawn()).filter(({ text }) => text === "α=____ β=____");
  expect(blanks).toHaveLength(4);
  const { left, right, y } = blanks[1];
  for (const [label, position] of [
    ["α", { x: left + 25, y }],
    ["β", { x: right - 10, y }],
    ["Value", { x: right - 10, y: y - 32 }],
  ]) {
    await app.canvas.click({ position });
    await expect(app.field(label)).toBeFocused();
    await page.keyboard.type(label === "Value" ? "3" : "inf");
  }
  expect((await app.drawn()).map(({ text }) => text)).toContain("α=∞ β=∞");
  expect((await app.savedScene()).practice.sheet).toEqual({
    entries: [{ path: [0], value: "3", alpha: "inf", beta: "inf" }],
  });
});

test("a fault stays marked on its own node, whichever is selected", async ({ app, page }) => {
  await app.open(SOLVE);
  await app.press("Check");
  await app.clickText("14");
  await expect(app.status).toContainText("The value of the node marked “!”");
  await expect(page.getByRole("treeitem").nth(1)).toContainText("marked “!”");
  await expect(page.getByRole("treeitem").filter({ hasText: "“!”" })).toHaveCount(1);
});

test("a sheet fits, or shows that there is more and leads there", async ({ app, page }) => {
  const leaves = (branching, count) => `b=${branching} ${Array.from({ length: count }, (_, leaf) => leaf).join(" ")}`;
  for (const source of [leaves(2, 16), leaves(3, 27)]) {
    await app.open({ ...SOLVE, source });
    await expect(page.getByRole("treeitem").first()).toBeAttached();
    await expect(page.locator(".more")).toHaveCount(0);
  }
  await app.open({ ...SOLVE, source: leaves(2, 64) });
  await app.button("More to the right").waitFor();
  while (await app.button("More to the right").count()) await app.press("More to the right");
  const last = (await app.drawn()).find(({ text }) => text === "63");
  expect(last.right).toBeLessThan((await app.canvas.boundingBox()).width);
});

test("Export from Solve gives the student's own sheet, or the blank", async ({ app }) => {
  await app.open({ ...SOLVE, practice: { task: "solve", sheet: { entries: [{ path: [1], value: "41" }] } } });
  await app.press("Export");
  const own = String(await app.downloaded("SVG"));
  expect(own).toContain(">41<");
  expect(own).not.toContain("≤");
  await app.field("Blank, to be solved by hand").check();
  expect(String(await app.downloaded("SVG"))).not.toContain(">41<");
});

test("a blank that would hide leaves says so", async ({ app, page }) => {
  for (const [source, count] of [
    [TREE, 0],
    ["tictactoe", 1],
  ]) {
    await app.open({ source });
    await app.press("Export");
    await app.field("Blank, to be solved by hand").check();
    await expect(page.getByText("some of its leaves are hidden")).toHaveCount(count);
  }
});

test("a worksheet has a name line and blanks, and its key has what a student writes", async ({ app, page }) => {
  await app.open({
    source: TREE,
    mode: "practice",
    practice: { task: "generate", count: 12, demands: { branching: 3, plies: 2, conventionsDiffer: true } },
  });
  const pictures = () => page.locator("article svg").allTextContents();
  const leavesIn = (figure) =>
    page.locator("article svg").nth(figure).locator("text", { hasText: /^\d+$/ }).allTextContents();
  await app.press("Make a worksheet");
  await expect(page.locator("article")).toHaveText(Array(12).fill(/Name/));
  for (const svg of await pictures()) expect(svg.match(/[αβ]=_{8}/g)).toHaveLength(8);
  const trees = await Promise.all(Array.from({ length: 12 }, (_, figure) => leavesIn(figure)));
  await app.set("Answers", "alone");
  let ties = 0;
  for (const [index, svg] of (await pictures()).entries()) {
    expect(svg).not.toMatch(/[≤≥…]/);
    const worths = [0, 3, 6].map((first) => Math.min(...trees[index].slice(first, first + 3)));
    const best = worths.flatMap((worth, move) => (worth === Math.max(...worths) ? `move ${move + 1}` : []));
    expect((await page.locator("article").nth(index).locator(".paper-asks").innerText()).match(/move \d/g)).toEqual(
      best,
    );
    ties += best.length - 1;
  }
  expect(ties).toBeGreaterThan(0);
});

test("Back leads from the search's step to the sheet, and out of a worksheet", async ({ app, page }) => {
  await app.open(SOLVE);
  await app.field("The root chooses").selectOption("1");
  for (const back of [() => page.goBack(), () => app.press("Back to my sheet")]) {
    await app.press("Check", "Show me that step");
    await back();
    await expect(app.field("The root chooses")).toHaveValue("1");
  }
  await app.press("Generate");
  await app.openMenu("Shape");
  await app.enter("Branching", 3);
  await app.press("Make a worksheet");
  await expect(page.getByRole("alert").first()).toContainText("too wide to print legibly");
  await page.goBack();
  await expect(app.menu("Shape")).toHaveText("Branching 3, depth 4");
});

test("Solve takes a move that ties with the search's own", async ({ app }) => {
  const entries = [[], [0], [1]].map((path) => ({ path, value: "5" }));
  const practice = { task: "solve", windows: false, sheet: { entries, choice: 1 } };
  await app.open({ ...SOLVE, source: "[[5, 7], [9, 5]]", practice });
  await app.press("Check");
  await expect(app.status).toContainText("✓");
  await app.press("Export");
  expect(String(await app.downloaded("DOT"))).toContain("The root chooses move 2");
});

test("an exported sheet has the answer about an unknown", async ({ app }) => {
  await app.open({ ...SOLVE, source: "[[3, 12], [?x, 4]]" });
  await app.enter("Pruned when", "x < 3");
  await app.press("Export");
  expect(String(await app.downloaded("SVG"))).toContain(">Pruned when x &lt; 3<");
  expect(String(await app.downloaded("DOT"))).toContain("Pruned when x < 3");
  await app.field("Blank, to be solved by hand").check();
  expect(String(await app.downloaded("SVG"))).toContain(">Pruned when ___");
});

test("a node's fields and the preview pass the accessibility checks", async ({ app, page }) => {
  await app.open(SOLVE);
  await app.press("Check");
  await expect(app.field("Value")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.press("Generate");
  await expect(page.locator(".preview canvas")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

const checked = (sheet) => ({ ...SOLVE, practice: { task: "solve", windows: false, checked: true, sheet } });
const TEXTBOOK_VALUES = [[], [0], [1], [2]].map((path, index) => ({ path, value: index < 2 ? "3" : "2" }));

test("a sheet with no pruning is told just that, and its fields leave the marked branch in sight", async ({
  app,
  page,
}) => {
  await app.open({ ...checked({ entries: TEXTBOOK_VALUES, choice: 0 }), view: { selected: [1, 1] } });
  await expect(app.status).toHaveText(
    "✗ 2 errors. You missed a cutoff: the branch marked “!” should be pruned. You have pruned nothing, which is plain minimax.",
  );
  const [box, canvas] = [await page.locator(".node-answers").boundingBox(), await app.canvas.boundingBox()];
  const [leaf, mark] = await Promise.all(
    ["4", "!"].map(async (wanted) => (await app.drawn()).find(({ text }) => text === wanted)),
  );
  expect(box.y - canvas.y).toBeGreaterThan(leaf.bottom);
  expect(box.x - canvas.x).toBeGreaterThan(mark.right);
});

test("an unfinished sheet is not told how much is pruned", async ({ app }) => {
  await app.open(checked({}), "?lang=en");
  await expect(app.status).toHaveText("Not finished yet. The value of the node marked “!” is missing.");
  await app.open(checked({ entries: [{ path: [0], value: "12" }] }));
  await expect(app.status).toHaveText("✗ 1 error so far. The value of the node marked “!” is wrong.");
});

test.describe("on a touch phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  for (const [language, check] of [
    ["en", "Check"],
    ["zh", "检查"],
  ]) {
    test(`the default exercise shows whole, and holds still while it is pruned and checked, in ${language}`, async ({
      app,
      page,
    }) => {
      await app.open({ ...SOLVE, practice: { task: "solve", windows: false } }, `?lang=${language}`);
      const canvas = page.locator(".answer-sheet canvas");
      const before = await canvas.boundingBox();
      expect(Math.max(...(await app.drawn()).map(({ x }) => x))).toBeLessThan(before.width - 10);
      await app.clickEdge("12");
      await expect(page.locator(".place-kept")).toHaveCount(0);
      expect(await canvas.boundingBox()).toEqual(before);
      await app.press(check);
      await expect(app.status).toContainText("✗");
      expect(await canvas.boundingBox()).toEqual(before);
    });
  }

  test("Predict names no keys", async ({ app }) => {
    await app.open({ source: TREE, mode: "practice" });
    await app.press("First question");
    await expect(app.status).toContainText("Then Continue, or Prune if");
  });
});
