import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, inProject, pageUrl, STARTED, TREE, test } from "./fixtures.js";

const EDITOR = "Your multiAgents.py";

const agents = (name) => readFileSync(inProject(`crate/tests/agents/${name}.py`), "utf8");
const found = (page) => page.locator(".verdicts .found");

/** A file whose `getAction` starts at line 5 with these lines. */
const agentDoing = (body) =>
  `class MinimaxAgent:\n    def __init__(self, depth):\n        self.depth = depth\n    def getAction(self, state):\n${body.replace(/^/gm, "        ")}\n`;

async function debug(app, page, code, expected) {
  await app.pick("multiAgents.py", code);
  await expect(found(page)).toContainText(expected, STARTED);
}

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

async function downloadedCode(app) {
  await app.openMenu("Files");
  return app.downloaded("Download");
}

const pythonsOf = (page) => page.workers().filter((worker) => worker.url().startsWith("data:"));

/** Counts how often the page asks for its Python. */
function loadsOf(page) {
  const loads = [];
  page.on("request", (request) => request.url().includes("/python.js") && loads.push(request.url()));
  return loads;
}

test("a file opens at its first divergence, and is stepped through beside its source", async ({ app, page }) => {
  const loads = loadsOf(page);
  await app.open();
  await app.press("Practice");
  expect(loads).toEqual([]);
  await app.press("My code");
  await expect(page.locator(".verdicts")).toContainText("Drop your multiAgents.py on this page, or paste it");
  await expect(app.editor.content).toBeVisible();
  await debug(app, page, agents("nested"), "At C, line 23 called getLegalActions() on the state of A, not on its own.");
  await expect(page.locator(".tree h2")).toHaveText(["The right search", "Your search"]);
  await app.editor.expectMarked("running", [23]);
  await expect(app.editor.lines("running")).toBeInViewport();

  await app.press("AlphaBetaAgent: wrong");
  await expect(found(page)).toHaveText("At B, which is a finished game, line 41 returned ∞ without evaluating it.");
  await app.editor.expectMarked("lit", [35, 41, 44]);
  await expect(app.status.locator("p").last()).toHaveText("At B, line 41 returns ∞. It goes wrong here.");
  await expect(page.getByLabel("Variables")).toContainText("state = Bply = 1low = -99999high = 99999");
  await expect(page.getByRole("log")).toHaveText("at B <b>");

  await app.keys("PageDown");
  await expect(app.status.locator("p").last()).toHaveText("Line 44 calls value() for C.");
  await app.editor.expectMarked("running", [44]);
  await app.keys("End");
  await expect(page.getByRole("log")).toHaveText("at B <b> at C <b>");

  await app.press("wrong window, line 44");
  const windows = (tree) =>
    page
      .locator(".tree canvas")
      .nth(tree)
      .evaluate(({ texts }) => texts.map(({ text }) => text));
  await expect.poll(() => windows(0)).toContain("α=2 β=∞");
  await expect.poll(() => windows(1)).toContain("α=−∞ β=∞");
  await app.press("Export");
  expect(String(await app.downloaded("SVG"))).not.toContain("α=2");
  await app.press("The right search");
  expect(String(await app.downloaded("SVG"))).toContain("α=2");
  await app.keys("Escape");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await app.press("中文");
  await expect(found(page)).toHaveText("在 C 处，第 44 行传入了 low = −99999，而正确的搜索中 α = 2。");
  await expect(page.locator(".evidence")).toContainText("这次调用是 value(state=C, ply=1, low=-99999, high=99999)。");
  expect(loads).toHaveLength(1);
});

test("an edit is run again, and all of it outlives other tabs and a reload without running", async ({ app, page }) => {
  await app.open({ source: TREE });
  await debug(app, page, agents("edition"), "index 1, where agent 2 is to move");
  await app.press("ExpectimaxAgent: wrong");
  await expect(found(page)).toContainText("no attribute 'valeu'");

  await app.editor.select(/return self.valeu.*/);
  await page.keyboard.type("if True:\n1 / 0");
  expect(await app.editor.text()).toContain("            if True:\n                1 / 0\n");
  await expect(page.getByText("Edited since this run")).toBeVisible();
  await app.editor.expectMarked("lit", [53]);
  await app.keys("Control+Enter");
  await expect(found(page)).toContainText("line 55 raised ZeroDivisionError");
  const edited = await app.editor.text();

  await app.press("wrong move, line 62", "Explore", "My code");
  await expect(found(page)).toContainText("line 62 returned 1");
  await app.keys("Home");
  await page.reload();
  await expect(found(page)).toContainText("line 62 returned 1");
  await expect(app.place).toContainText("step 0 of");
  await app.editor.expectText(edited);
  expect(String(await downloadedCode(app))).toBe(edited);

  await app.follow({ source: "garden" });
  await app.openWork("Code 1");
  await app.editor.expectText(edited);
  expect(pythonsOf(page)).toEqual([]);
});

test("another file leaves the last one in My work, and takes its findings off the screen", async ({ app, page }) => {
  await app.open({ mode: "autograder" });
  await app.field("Paste the autograder's output").focus();
  await paste(page, agents("tuples"));
  await expect(found(page)).toContainText("after 1 of the 2 moves", STARTED);
  await app.editor.content.focus();
  await paste(page, agents("pacman_only"));
  await expect(found(page)).toContainText("line 30 returned (-100, None)", STARTED);
  await expect(page.getByText("trapped, turn 1")).toBeVisible();
  await expect(page.locator(".source-side .maze canvas")).toBeVisible();
  await expect(app.editor.lines("lit").first()).toBeInViewport();
  await app.press("ExpectimaxAgent: not written yet");
  await expect(page.locator(".tree")).toHaveCount(0);

  await app.openWork("Code 1");
  await app.editor.expectText(agents("tuples"));
  await expect(found(page)).toContainText("Where does your search go wrong?");
  await app.press("My work");
  const { pieces } = JSON.parse(await app.downloaded("Save all as a file"));
  expect(pieces.map(({ code }) => code)).toEqual([agents("pacman_only"), agents("tuples")]);
});

test("code that is erased bit by bit stays whole in My work, and an edit can be undone", async ({ app, page }) => {
  await app.open({ mode: "autograder", panel: "python" });
  const code = agentDoing("pass");
  await app.editor.fill(code);
  for (let left = code.length - 10; left > 0; left -= 10) await app.editor.fill(code.slice(0, left));
  await app.openWork("Code 1");
  await app.editor.expectText(code);
  await app.editor.fill(`${code}# more`);
  await app.press("Practice", "Undo");
  await app.editor.expectText(code);
  await app.press("Redo", "My code");
  await app.editor.expectText(`${code}# more`);
  await expect(page.locator(".tree")).toHaveCount(0);
});

test("no scene or link carries code, and an embedded view takes none", async ({ app, page }) => {
  await app.open({ source: TREE });
  await page.locator(".side textarea").fill(agents("nested"));
  await expect(found(page)).toContainText("line 23", STARTED);
  const scene = await app.savedScene();
  expect(scene.source).toContain("MinimaxAgent");
  expect(JSON.stringify(scene)).not.toMatch(/getAction|gameState/);

  const loads = loadsOf(page);
  await app.open(scene);
  await expect(app.button("Explore")).toHaveAttribute("aria-current", "page");
  await app.open({ ...scene, mode: "autograder", panel: "python" }, "?embed");
  await page.locator("body").click();
  await paste(page, agents("nested"));
  await expect(app.alert).toContainText("An embedded view runs no code");
  await expect(page.locator(".editor")).toHaveCount(0);
  expect(loads).toEqual([]);
});

test("bad code is named with its line, and Cancel ends what no budget can", async ({ app, page }) => {
  test.slow();
  await app.open();
  for (const [body, message, line] of [
    ["x = 1\nif x = 1: pass", "Line 6 cannot be read as Python", 6],
    ["while True:\n    pass", "line 5 was still running", 5],
    ["x = 1\nreturn self.getAction(state)", "line 6 kept calling deeper", 6],
    ["x = 'a'\nwhile True:\n    x = x * 2", "line 7 ran out of memory", 7],
    ["x = 'a'\nwhile True:\n    x += x", "line 6 ran out of memory", 6],
    ["while True:\n    print('x' * 10 ** 5)", "line 6 printed millions", 6],
    [
      "f = lambda s: s.getScore() / 0\n[f(state.generateSuccessor(0, move)) for move in state.getLegalActions(0)]",
      "At B, which is a finished game, line 5 raised ZeroDivisionError",
      5,
    ],
    ["input()", "line 5 waited for input", 5],
    ["exit()", "line 5 called exit()", 5],
    ["import numpy\nv = -numpy.inf", "is not judged. Line 5 uses “numpy”", 5],
  ]) {
    await debug(app, page, agentDoing(body), message);
    await app.editor.expectMarked("running", [line]);
  }
  await app.pick("multiAgents.py", agentDoing("import itertools\nsum(itertools.count())"));
  await expect(page.getByText("Running…")).toBeVisible();
  await app.press("Cancel");
  await expect(app.button("Run")).toBeVisible();
  await debug(app, page, agentDoing("import os\nos._exit(1)"), "Python itself ended");
  await debug(app, page, agentDoing("raise ValueError('<img src=x>')"), "ValueError: <img src=x>");
});

test("the code has no way to the page's storage", async ({ app, page }) => {
  await app.open();
  const looks = "import js, pyodide_js\nnames = ['indexedDB', 'localStorage', 'fetch', 'postMessage']";
  await debug(
    app,
    page,
    agentDoing(`${looks}\nraise ValueError([n for n in names if hasattr(js, n)])`),
    "ValueError: []",
  );
  // The run's own worker has ended, and the next one is starting.
  const opening = () => {
    try {
      return indexedDB.open("prunelab") && "opened";
    } catch (error) {
      return `${origin} ${error.name}`;
    }
  };
  await expect(async () => expect(await pythonsOf(page)[0].evaluate(opening)).toBe("null SecurityError")).toPass();
});

test("one run cannot change the next one's verdict", async ({ app, page }) => {
  await app.open();
  const reports = "import math\nraise ValueError(math.inf)";
  await debug(app, page, `import math\nmath.inf = 9\n${agentDoing(reports)}`, "ValueError: 9");
  await app.editor.fill(`import math\nmath.tau = 9\n${agentDoing(reports)}`);
  await app.press("Run");
  await expect(found(page)).toContainText("ValueError: inf", STARTED);
  await debug(app, page, agentDoing("import math\nraise ValueError(int(math.tau))"), "ValueError: 6");
});

test("what would stop the student's own Python is said above the verdicts", async ({ app, page }) => {
  await app.open();
  await debug(app, page, `import randon\nimport turtle\ndef f(x: List): pass\n${agents("nested")}`, "line 26");
  await expect(page.locator(".file-note")).toHaveText([
    /^Line 1 imports “randon”.*Did you mean “random”\?$/,
    /^Line 3 has “List” in an annotation/,
  ]);
  await debug(app, page, agentDoing("x = = 1"), "MinimaxAgent is not judged. Line 5 cannot be read");
  await expect(app.button("MinimaxAgent: not judged")).toBeVisible();
  await expect(page.locator(".file-note")).toHaveCount(0);
  await app.press("中文");
  await expect(found(page)).toContainText("无法判定 MinimaxAgent 是否正确。第 5 行有语法错误");
});

test("Download gives back the student's bytes, but for their edits", async ({ app, page }) => {
  const file = (value) =>
    Buffer.from(
      `# \xb3\xd4 caf\xe9\n"""\n\`\`\`\n"""\n${agentDoing(`1 / ${value}  # \xb6\xb9`)}`.replaceAll("\n", "\r\n"),
      "latin1",
    );
  await app.open();
  await debug(app, page, file("0"), "line 9 raised ZeroDivisionError");
  expect(await downloadedCode(app)).toEqual(file("0"));
  await app.editor.fill((await app.editor.text()).replace("1 / 0", "1 / 25"));
  await page.reload();
  expect(await downloadedCode(app)).toEqual(file("25"));

  await app.press("My work");
  const work = JSON.parse(await app.downloaded("Save all as a file"));
  await app.keys("Escape");
  work.pieces[0].name = "copy.py";
  await app.pick("work.json", JSON.stringify(work));
  await page.locator(".documents strong").getByText("copy.py").click();
  expect(await downloadedCode(app)).toEqual(file("25"));
  await app.editor.fill("# all new\n");
  expect(String(await downloadedCode(app))).toBe("# all new\r\n");
});

test("a notebook opens as its code, and other Python is told which class it lacks", async ({ app, page }) => {
  await app.open();
  await app.pick("mine.py", "def minimax(board):\n    return 1\n");
  await expect(app.alert).toContainText("The nearest is “minimax” on line 1");
  await app.pick("lab.ipynb", JSON.stringify({ cells: [{ cell_type: "code", source: [agentDoing("1 / 0")] }] }));
  await expect(found(page)).toContainText("line 6 raised ZeroDivisionError", STARTED);
  expect(String(await downloadedCode(app))).toBe(`# [Cell 1]\n${agentDoing("1 / 0")}`);

  await app.pick("lab.md", `My code:\n\n~~~\n${agentDoing("1 / 0")}~~~\n`);
  await expect(found(page)).toContainText("line 8 raised ZeroDivisionError", STARTED);
  const [download] = await Promise.all([page.waitForEvent("download"), app.choose("Files", "Download")]);
  expect(download.suggestedFilename()).toBe("lab.md");
});

test("the right search waits for code that searches a node twice", async ({ app, page }) => {
  await app.open();
  await app.pick("multiAgents.py", agents("pacman_only").replace(/^ +got = .*\n/m, "$&$&"));
  await expect(app.status.locator("p")).toHaveText(
    ["Pacman gets 195 from East: the highest so far.", /^At West→South→East, line 31 returns \(100, None\)/],
    STARTED,
  );

  await app.pick("multiAgents.py", agents("pacman_only").replace(/^ +got = .*\n/m, "$&".repeat(12)));
  await expect(found(page)).toContainText("was still running", STARTED);
  await app.keys("End");
  await expect(app.status.locator("p").last()).toHaveText("Your code ran on from here. The rest is not shown.");
  await expect(app.status.locator("p").first()).not.toContainText("chooses");
});

test("the page alone says which file it lacks, and keeps the code", async ({ app, page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync(new URL(pageUrl()), join(outputDir, "index.html"));
  await page.goto(pathToFileURL(join(outputDir, "index.html")).href);
  await app.pick("multiAgents.py", agents("nested"));
  await expect(app.alert).toContainText("needs the file python.js");
  await expect(app.field(EDITOR)).toHaveValue(agents("nested"));
  expect(String(await downloadedCode(app))).toBe(agents("nested"));
  await app.pick("gbk.py", Buffer.from(`# \xb3\xd4\n${agents("tuples")}`, "latin1"));
  await expect(app.alert.filter({ hasText: "gbk.py" })).toContainText("a file that is not plain UTF-8");
  await app.press("Close");
  expect(app.complaints.splice(0)).toEqual(Array(2).fill(expect.stringContaining("ERR_FILE_NOT_FOUND")));

  writeFileSync(join(outputDir, "python.js"), "globalThis.prunelabPython = { stamp: 'older' };");
  await app.press("Run");
  await expect(app.alert).toContainText("another version of prunelab");

  copyFileSync(inProject("www/dist/python.js"), join(outputDir, "python.js"));
  await app.press("Run");
  await app.editor.expectText(agents("nested"));
  await expect(found(page)).toContainText("line 23", STARTED);
  await expect(app.alert).toHaveCount(0);
});

test("a course's folder brings its trees, its modules and its autograder", async ({ app, page }, { outputDir }) => {
  const files = {
    "util.py": "EDITION = 'spring'\n",
    "game.py": "",
    "autograder.py": `import cgi, imp, sys
agents = imp.load_module('multiAgents', open('multiAgents.py'), 'multiAgents.py', ('.py', 'r', imp.PY_SOURCE))
print(cgi.escape('grading'), *sys.argv[1:], agents.MARK)
`,
    "multiAgents.py":
      `import numpy\nMARK = 'as saved'\n${agentDoing("import util\nraise ValueError(util.EDITION)")}`.replace(
        "Minimax",
        "AlphaBeta",
      ),
    "test_cases/q3/cut.test": readFileSync(inProject("crate/tests/course/test_cases/q3/cut.test")),
  };
  mkdirSync(join(outputDir, "test_cases", "q3"), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(outputDir, path), text);
  await app.open({ mode: "autograder", panel: "python" });
  await page.locator("input[webkitdirectory]").setInputFiles(outputDir);
  await app.editor.expectText(files["multiAgents.py"]);
  expect(pythonsOf(page)).toEqual([]);

  await app.press("Run");
  await expect(found(page)).toContainText("ValueError: spring", STARTED);
  await expect(page.locator(".evidence")).toContainText("Your class fails 1 of the course's trees.");
  await app.editor.fill(files["multiAgents.py"].replace("as saved", "as edited"));
  await app.openMenu("Autograde");
  await app.press("q3");
  await expect(page.getByRole("dialog").getByRole("log")).toHaveText("grading -q q3 --no-graphics as edited");
  await expect(page.getByRole("dialog").getByText("“numpy” cannot be imported here")).toBeInViewport();
  const counts = await app.place.textContent();
  await app.keys("PageUp", "Home", "Escape");
  await expect(app.place).toHaveText(counts);
});

test("Undo and both Backs get past a finding, to deleted lines and a deleted maze", async ({ app, page }) => {
  await app.open({ source: "garden", mode: "lab", panel: "editor" });
  await app.paint("Capsule", [2, 1]);
  await debug(app, page, agents("nested"), "line 23");
  // The page's Back adds an entry to the history, so the maze is then two entries back.
  for (const back of [() => app.press("Back"), () => page.evaluate(() => history.go(-2))]) {
    await back();
    await expect(page.locator(".easel")).toBeVisible();
    await app.press("Undo");
    await expect(found(page)).toContainText("line 23");
  }
  await app.press("My work");
  await page.getByRole("listitem").filter({ hasText: "Maze 1" }).getByLabel("Delete").click();
  await app.keys("Escape");
  await app.editor.content.focus();
  await app.keys("Control+End", "Shift+ArrowUp", "Shift+ArrowUp", "Backspace", "Control+Enter");
  await expect(page.getByText("Edited since this run")).toHaveCount(0, STARTED);
  await app.press("Undo", "Undo");
  await app.editor.expectText(agents("nested"));
  expect(await app.workNames()).toContain("Maze 1");
});

test("a log that ends in a crash offers to run the code", async ({ app, page }) => {
  await app.open({ mode: "autograder" });
  await app
    .field("Paste the autograder's output")
    .fill(readFileSync(inProject("crate/tests/failing/game-crash/run.log"), "utf8"));
  await page.locator("input[webkitdirectory]").setInputFiles(inProject("crate/tests/failing/game-crash"));
  await app.press("Run my code to find the line");
  await expect(app.field(EDITOR)).toBeVisible();
  await app.press("Log and tests");
  await expect(app.field("Paste the autograder's output")).toHaveValue(/Question q3/);
});

test("on a phone the finding, its line and the student's search are in sight at once", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open();
  await debug(app, page, agents("nested"), "line 23");
  await expect(page.locator(".quoted-line")).toHaveText(agents("nested").split("\n")[22].trim());
  for (const part of [found(page), page.locator(".quoted-line"), page.getByRole("heading", { name: "Your search" })])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test("right agents are called right", async ({ app, page }) => {
  test.skip(!process.env.PRUNELAB_COURSE, "needs PRUNELAB_COURSE");
  await app.open();
  await debug(
    app,
    page,
    readFileSync(`${process.env.PRUNELAB_COURSE}/../agents/nested.py`),
    "MinimaxAgent is right on all",
  );
  await expect(page.getByRole("button", { name: /Agent: right$/ })).toHaveCount(3);
});

test("a tree in which no ghost moves is not said to have one", async ({ app, page }) => {
  await app.open({ mode: "autograder" });
  await debug(app, page, agentDoing("return state.getLegalActions(0)[0]"), "without");
  await expect(page.locator(".evidence")).toContainText("300");
  await expect(page.locator(".evidence")).not.toContainText("ghost");
});
