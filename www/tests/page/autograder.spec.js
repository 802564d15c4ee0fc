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
  await expect(app.status.locator("p")).toHaveText([/does not prune on a tie/, /1 move is pruned.*6\s≤\sα\s=\s6/]);
  await app.keys("PageDown");
  await page.reload();
  await expect(page.locator(".finding")).toBeVisible();
  await expect(app.place).toContainText("step 8 of");
});

test("the list of tests opens each kind", async ({ app, page }) => {
  await app.open({ source: "fork", mode: "autograder" });
  await chooseFolder(page, inProject("crate/tests/course"));
  await expect(page.getByText("The folder has 5 tests")).toBeVisible();
  for (const [row, sentence] of [
    ["q3/cut", "MAX at top chooses Left"],
    ["q3/game", "East, which is worth 509"],
    ["q2/agent", "Pacman chooses East"],
  ]) {
    await app.press(row);
    await expect(app.status).toContainText(sentence);
  }
});

test("the list of tests has no result that a student could take for their own", async ({ app, page }) => {
  await app.open({ source: "fork", mode: "autograder" });
  await chooseFolder(page, inProject("crate/tests/course"));
  const list = page.locator("details", { has: app.button("q2/agent") });
  await expect(list).toContainText("This list says nothing about your code.");
  await expect(list.getByRole("listitem").first()).toContainText("a built-in agent, so the score is not yours");
  await expect(list).not.toContainText(/[✓✗]|pass|fail|points|won/);
  await app.press("中文");
  await expect(list).toContainText("得分不是你的");
  await expect(list).not.toContainText(/[✓✗]|通过|失败|\d 分/);
});

test("the list of tests says what is wrong with their files, in either language", async ({ app, page }) => {
  const read = (name) => readFileSync(inProject(`crate/tests/course/test_cases/q3/${name}`), "utf8");
  // Neither test has the diagram that the course requires.
  const files = {
    "cut.test": read("cut.test"),
    "cut.solution": read("cut.solution"),
    "tie.test": `${read("tie.test")}\ndiagram: "none"\n`,
    "tie.solution": read("tie.solution").replace("Left", "Right"),
  };
  await app.open({ source: "fork", mode: "autograder" });
  await page
    .locator("header input[type=file]")
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
    );
  await expect(page.getByText("The folder has 2 tests, 2 with a problem in the files")).toBeVisible();
  const problems = page.locator(".checks .problem");
  await expect(problems).toHaveText([
    "Note: the course would reject this test: it has no “diagram”.",
    /^The solution file disagrees with a right search: .*Right/,
  ]);
  await app.press("中文");
  await expect(problems).toHaveText([/不会接受此测试：缺少“diagram”/, /^答案文件与正确的搜索不符/]);
});

test("a tree test opens with its own names, agent and depth", async ({ app }) => {
  await app.open({ source: "garden", options: { agent: "expectimax", depth: 3, cutoff: "inclusive" } });
  await app.pick("tie.test", readFileSync(inProject("crate/tests/course/test_cases/q3/tie.test")));
  await expect(app.status).toHaveText("MAX at top chooses Left, which is worth 6.");
  await app.expectSetting("Depth", "1");
  await app.expectSetting("Cutoff rule", "strict");
});

test("the course's own folder has no problem in the page", async ({ app, page }) => {
  test.skip(!process.env.PRUNELAB_COURSE, "needs PRUNELAB_COURSE");
  await app.open({ source: "fork", mode: "autograder" });
  await chooseFolder(page, process.env.PRUNELAB_COURSE);
  await expect(page.getByText("The folder has 95 tests", { exact: true })).toBeVisible();
  await app.field(LOG).fill(readFileSync(`${process.env.PRUNELAB_COURSE}/logs/depth-per-ply.txt`, "utf8"));
  await expect(page.locator(".finding").first()).toContainText("depth-per-ply");
});

const PRUNES_TIES = readFileSync(inProject("crate/tests/course/prune-on-equal.log"), "utf8");
const PASSES =
  "Question q3\n*** PASS: test_cases/q3/cut.test\n*** PASS: test_cases/q3/tie.test\n### Question q3: 5/5 ###\n";
const titles = (page) => page.locator(".tree h2");

async function diagnose(app, page, log, folder = "crate/tests/course") {
  await app.open({ source: "fork", mode: "autograder" });
  await chooseFolder(page, inProject(folder));
  await app.field(LOG).fill(log);
}

test("a pasted log replaces the old one wherever the cursor is, and its trees go at once", async ({ app, page }) => {
  for (const cursor of [0, 70, PRUNES_TIES.length]) {
    await diagnose(app, page, PRUNES_TIES);
    await expect(titles(page)).toHaveText(["q3/tie: the right search", "prune-on-equal"]);
    await app.field(LOG).evaluate((box, at) => box.setSelectionRange(at, at), cursor);
    await page.keyboard.insertText(PASSES);
    // Read without waiting, while the new diagnosis is still being worked out.
    expect(await page.locator("main").innerText()).not.toMatch(/q3\/tie: the right|cuts when a value equals/);
    await expect(app.field(LOG)).toHaveValue(PASSES);
    await expect(page.getByText("Your log: 2 passed, 0 failed")).toBeVisible();
    await expect(titles(page)).toHaveCount(0);
  }
});

test("Clear takes the trees too, can be undone, and leaves the log in My work", async ({ app, page }) => {
  await diagnose(app, page, PRUNES_TIES);
  await expect(titles(page)).toHaveCount(2);
  const names = await app.workNames();
  expect(names).toHaveLength(1);
  await app.press("Clear");
  await expect(app.field(LOG)).toHaveValue("");
  await expect(titles(page)).toHaveCount(0);
  expect(await app.workNames()).toEqual(names);
  await app.press("Undo");
  await expect(app.field(LOG)).toHaveValue(PRUNES_TIES);
  await expect(titles(page)).toHaveText(["q3/tie: the right search", "prune-on-equal"]);
});

test("a differing test opens with its name, beside what the log proves", async ({ app, page }) => {
  await diagnose(app, page, PRUNES_TIES.replace("again east six top west", "six top west"));
  const both = ["q3/tie: the right search", "Your search, as the log shows it"];
  await expect(titles(page)).toHaveText(both);
  await expect(page.getByRole("img", { name: "does not generate again east two" })).toBeVisible();
  await expect(page.getByRole("treeitem").filter({ hasText: "only this search generates it" })).toHaveCount(3);
  // The leaves have their values. The log proves none for the nodes above them.
  const drawn = await page.locator(".logged canvas").evaluate(({ texts }) => texts.map(({ text }) => text));
  expect(drawn.filter((text) => /\d/.test(text)).sort()).toEqual(["2", "6", "6"]);
  await page.reload();
  await expect(titles(page)).toHaveText(both);
});

test("each question's crash is told, with the student's line, in either language", async ({ app, page }) => {
  const folder = "crate/tests/failing/exception-overwritten";
  const frame = '***   File "/home/me/multiAgents.py", line 45, in value\n***     return state.getScore()\n';
  const log = readFileSync(inProject(`${folder}/run.log`), "utf8").replace("*** Exception:", `${frame}$&`);
  await diagnose(app, page, log, folder);
  await expect(page.locator(".remark")).toHaveText([/^q2: .*getScore/, /^q4: getAction is not written yet/]);
  await expect(page.locator(".code-line").first()).toHaveText("multiAgents.py, line 45return state.getScore()");
  await expect(page.locator(".finding")).toHaveCount(0);
  await app.press("中文");
  await expect(page.locator(".remark").first()).toHaveText(/^q2：本题因异常而中止.*multiAgents.py 第 45 行/);
});

test("a test whose maze was not chosen has not failed", async ({ app, page }) => {
  await app.open({ source: "fork", mode: "autograder" });
  await chooseFolder(page, inProject("crate/tests/course/test_cases"));
  await expect(page.getByText("layouts folder: corridor.lay")).toBeVisible();
  await expect(page.locator(".checks li", { hasText: "q2/agent" }).locator(".problem")).toHaveCount(0);
  await chooseFolder(page, inProject("crate/tests/course/layouts"));
  await expect(app.button("q2/agent")).toBeVisible();
  await expect(page.getByText("layouts folder: corridor.lay")).toHaveCount(0);
});

async function dropCourse(page) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [inProject("crate/tests/course")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  }
}

test("the course's folder can be dropped on a page from file://", async ({ app, page }) => {
  await app.open({ source: "fork" });
  await dropCourse(page);
  await expect(page.getByText("The folder has 5 tests")).toBeVisible();
});

test("a browser that cannot read a dropped folder points to the picker", async ({ app, page }) => {
  await page.addInitScript(() => {
    delete DataTransferItem.prototype.getAsFileSystemHandle;
  });
  await app.open({ source: "fork" });
  await dropCourse(page);
  await expect(app.alert).toContainText("Use “Choose the course folder…” instead.");
  await expect(app.button("Choose the course folder…")).toBeVisible();
});

test("Export warns of a test that a right agent may fail", async ({ app, page }) => {
  await app.open({ source: "[[1, 1, 5], [1, 2, 4]]", options: { agent: "expectimax" } });
  await app.press("Export");
  await expect(page.getByRole("dialog")).toContainText(
    "a right agent may fail this test: the best moves' averages tie",
  );
});

test("no tree of another tab stands beside the log, until a mistake is replayed on it", async ({ app, page }) => {
  await app.open({ source: "[[5], [5, 7]]" });
  await app.press("My code", "Log and tests");
  await expect(page.getByRole("heading", { name: "Why do your tests fail?" })).toBeVisible();
  await expect(page.locator(".tree, footer")).toHaveCount(0);
  await app.openMenu("Replay a mistake");
  await app.set("Mistake", "prune-on-equal");
  await expect(titles(page)).toHaveText(["The right search", "prune-on-equal"]);
});

test("a link to a test opens at its tree without the course's files", async ({ app }) => {
  const source = readFileSync(inProject("crate/tests/course/test_cases/q3/tie.test"), "utf8");
  await app.open({ source, mode: "autograder" });
  await expect(app.status).toContainText("MAX at top chooses Left");
});

for (const [width, height, query] of [
  [390, 844],
  [390, 600, "?embed"],
  [740, 600, "?embed"],
]) {
  test(`at ${width} by ${height}, the mistake in a log is in sight with its trees`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open({ mode: "autograder" }, query);
    await chooseFolder(page, inProject("crate/tests/course"));
    await app.field(LOG).fill(PRUNES_TIES);
    await expect(page.locator(".finding h2")).toBeInViewport();
    await expect(page.locator(".tree canvas").last()).toBeInViewport({ ratio: 0.9 });
    expect((await page.locator(".tree canvas").last().boundingBox()).height).toBeGreaterThan(150);
  });
}

test("on a phone, the two sentences stand in the order of their trees", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open({ source: "fork", mode: "autograder" });
  await app.field(LOG).fill(readFileSync(inProject("crate/tests/course/prune-on-equal.log"), "utf8"));
  await chooseFolder(page, inProject("crate/tests/course"));
  await expect(app.status.locator("p")).toHaveCount(2);
  for (const pair of [page.locator(".card.tree"), app.status.locator("p")]) {
    const [right, own] = [await pair.first().boundingBox(), await pair.last().boundingBox()];
    expect(own.y + own.height).toBeLessThanOrEqual(right.y);
  }
});
