// Nothing that anyone made is lost.
import { readFileSync } from "node:fs";
import { expect, FIRST_CUT, inProject, pageUrl, TREE, test } from "./fixtures.js";

const MINE = "[[7, 1, 9], [4, 6], 5] # mine";
const FORMULA = "score + 10 / food_distance";
const BOX = "The tree as text";
const LOG = "Paste the autograder's output";
const EXERCISE = { source: TREE, mode: "practice", practice: { task: "solve" } };

async function typeTree(app, text = MINE) {
  await app.choose("Game", "Your own tree");
  await app.field(BOX).fill(text);
}

async function answerRoot(app, value) {
  await app.keys("t", "Home");
  await app.field("Value").fill(value);
}

const storedCount = () =>
  new Promise((resolve) => {
    const opening = indexedDB.open("prunelab");
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = (event) => resolve(event.preventDefault());
    opening.onsuccess = ({ target: { result: database } }) => {
      database.transaction("work").objectStore("work").count().onsuccess = ({ target }) => resolve(target.result);
      database.close();
    };
  });

const rootOf = (page) => page.getByRole("treeitem").first();

test("a typed tree outlasts being typed over, and a line says where it is", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  await typeTree(app);
  await app.field(BOX).fill(TREE);
  await expect(page.getByText("“Tree 1” is kept in My work.")).toBeVisible();
  await page.reload();
  await app.openWork("Tree 1");
  await expect(app.field(BOX)).toHaveValue(MINE);
});

test("a game is work, and the browser's Back returns to it after a link and a reload", async ({ app, page }) => {
  await app.open({ source: "connect4", mode: "play", play: { user: "both" } });
  await app.press("Column 1");
  await expect(app.button("Column 1, Yellow")).toBeEnabled();
  await app.follow({ source: "garden" });
  await app.follow({ source: TREE });
  await page.reload();
  expect(await app.workNames()).toEqual(["Game 1"]);
  await page.goBack();
  await expect(app.menu("Game")).toHaveText("Garden");
  await page.goBack();
  await expect(app.button("Column 1, Yellow")).toBeVisible();
});

test("Back, the page's or the browser's, returns to the work as it was left", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  await typeTree(app);
  await app.press("Compare");
  await app.keys("Home");
  for (const back of [() => app.press("Back"), () => page.goBack()]) {
    await app.follow({ source: "garden" });
    await expect(app.menu("Game")).toHaveText("Garden");
    await back();
    await expect(app.place).toContainText("step 0 of");
    expect(await app.savedScene()).toMatchObject({ source: MINE, mode: "compare" });
    await expect(app.button("Back")).toHaveCount(0);
  }
  await page.goForward();
  await expect(app.menu("Game")).toHaveText("Garden");
});

test("neither an idle tab nor one that is behind overwrites a newer tab's work", async ({ app, page, context }) => {
  await app.open(FIRST_CUT);
  await typeTree(app);
  const other = await context.newPage();
  await expect.poll(() => page.evaluate(() => localStorage["prunelab.scene"])).toContain("mine");
  await other.goto(pageUrl());
  await other.getByLabel(BOX).fill(`${MINE}, newer`);
  await expect.poll(() => other.evaluate(() => localStorage["prunelab.scene"])).toContain("newer");
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  expect(await other.evaluate(() => localStorage["prunelab.scene"])).toContain("newer");

  await app.field(BOX).fill(`${MINE}, behind`);
  await other.close();
  await page.reload();
  await app.press("My work");
  await expect(page.locator(".documents code")).toHaveText([`${MINE}, behind`, `${MINE}, newer`]);
});

test("an exercise resumes from its link, under another rule, and from the same seed", async ({ app, page }) => {
  await app.open(EXERCISE);
  await answerRoot(app, "41");
  await app.open(EXERCISE);
  await expect(rootOf(page)).toContainText("41");
  await app.set("Cutoff rule", "inclusive");
  await expect(rootOf(page)).toContainText("41");

  await app.press("Generate", "Solve this one");
  await expect(page.getByRole("treeitem")).toHaveCount(31);
  await expect(rootOf(page)).not.toContainText("41");
  await answerRoot(app, "42");
  await app.open({ mode: "practice", options: { cutoff: "inclusive" }, practice: { task: "generate" } });
  await app.press("Solve this one");
  await expect(app.button("Check")).toBeVisible();
  await expect(rootOf(page)).toContainText("42");
  expect(await app.workNames()).toEqual(["Exercise 2", "Exercise 1"]);
});

test("a tournament follows its maze as that is redrawn, during a replay too", async ({ app }) => {
  await app.open({ source: "garden", panel: "editor", options: { maxRounds: 20 } });
  await app.paint("Capsule", [2, 1]);
  await app.press("Done", "Play", "100 games");
  await app.button("CSV").waitFor();
  await app.press("Edit this maze");
  await app.paint("Capsule", [3, 1]);
  await app.press("Done", "Play", "100 games", "Run");
  await app.button("Run").or(app.button("Cancel")).waitFor({ state: "detached" });
  await app.field("Replay…").selectOption("1");
  await app.button("Back to the table").waitFor();
  await app.press("Edit this maze");
  await app.paint("Capsule", [5, 1]);
  const source = String(await app.downloaded("Download .lay"));
  expect((await app.workNames()).sort()).toEqual(["Maze 1", "Tournament 1"]);
  await app.press("Done", "Play", "Back to the table");
  await app.openMenu("Ghosts");
  await app.expectSetting("Seed", "0");
  await app.closeMenu();
  expect((await app.savedScene()).source).toBe(source);
});

test("an embedded exercise resumes too", async ({ app, page }) => {
  await app.open(EXERCISE, "?embed");
  await answerRoot(app, "41");
  await page.reload();
  await expect(rootOf(page)).toContainText("41");
});

test("a replay moves neither the formula nor the seed, and Cancel keeps the table", async ({ app, page }) => {
  const entrants = [
    { agent: "alphabeta", depth: 1, eval: "score" },
    { agent: "alphabeta", depth: 1, eval: null },
  ];
  await app.open({
    source: "garden",
    mode: "play",
    panel: "tournament",
    options: { eval: FORMULA },
    lab: { games: 4, entrants },
  });
  await app.press("Run");
  const table = String(await app.downloaded("CSV"));
  await app.field("Replay…").selectOption("2");
  await expect(app.menu("Evaluation")).toContainText("score");
  await page.reload();
  await app.press("Back to the table");
  expect((await app.savedScene()).options).toEqual({ eval: FORMULA });
  expect(String(await app.downloaded("CSV"))).toBe(table);

  await app.openMenu("Games");
  await page.getByRole("spinbutton", { name: "Games" }).fill("100000");
  await app.closeMenu();
  await app.press("Run", "Cancel");
  expect(String(await app.downloaded("CSV"))).toBe(table);
});

test("the autograder's finding only borrows the screen", async ({ app, page }) => {
  await app.open({ source: "garden", mode: "autograder" });
  await page.locator("input[webkitdirectory]").setInputFiles(inProject("crate/tests/course"));
  await app.field(LOG).fill(readFileSync(inProject("crate/tests/course/prune-on-equal.log"), "utf8"));
  await expect(page.locator(".finding")).toBeVisible();
  await app.follow({ source: "garden", panel: "editor" });
  await app.paint("Capsule", [2, 1]);
  const maze = String(await app.downloaded("Download .lay"));
  await app.press("Done", "Edit the formula");
  await app.field("Formula").fill(FORMULA);
  await app.press("My code", "Log and tests");
  await expect(app.status).toContainText("does not prune on a tie");
  await app.press("Explore");
  expect(await app.savedScene()).toMatchObject({ source: maze, options: { eval: FORMULA } });
});

test("painting a built-in maze makes another document", async ({ app, page }) => {
  await app.open({ source: "garden", panel: "editor" });
  await app.paint("Capsule", [2, 1]);
  const first = String(await app.downloaded("Download .lay"));
  await app.press("Done");
  await app.choose("Game", "Fork");
  await app.press("Edit this maze");
  await app.paint("Capsule", [2, 1]);
  await page.reload();
  await app.openWork("Maze 1");
  expect(String(await app.downloaded("Download .lay"))).toBe(first);
});

test("cropping leaves the whole drawing in My work", async ({ app, page }) => {
  await app.open({ source: "garden", panel: "editor" });
  await app.paint("Capsule", [14, 1]);
  const whole = String(await app.downloaded("Download .lay"));
  for (const width of [13, 12, 11]) await app.enter("Width", width);
  await page.reload();
  expect(await app.workNames()).toEqual(["Maze 2", "Maze 1"]);
  await app.openWork("Maze 1");
  expect(String(await app.downloaded("Download .lay"))).toBe(whole);
});

test("editing a half-solved tree says where the answers went", async ({ app, page }) => {
  await app.open(EXERCISE);
  await answerRoot(app, "41");
  await app.press("Explore");
  await app.field("The tree as text").fill(TREE.replace("14", "15"));
  await expect(page.getByText("“Exercise 1” is kept in My work.")).toBeVisible();
});

test("unfinished text is kept, and so is a document whose search is refused", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  await typeTree(app, "[[1, 2], [3");
  await app.choose("Game", "Garden");
  await page.reload();
  await app.choose("Game", "Your own tree");
  await expect(app.field(BOX)).toHaveValue("[[1, 2], [3");

  const scene = { version: 1, source: MINE, options: { maxNodes: 1 } };
  const pieces = [{ id: "a", kind: "tree", number: 1, name: "tight", changed: 0, scene }];
  await app.pick("work.json", JSON.stringify({ prunelabWork: 1, pieces }));
  await page.getByRole("button", { name: /^tight/ }).click();
  await expect(app.field(BOX)).toHaveValue(MINE);
  await expect(app.alert).toContainText("budget");
});

test("a document is renamed, duplicated, deleted and brought back", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  await typeTree(app);
  await app.press("My work", "Rename");
  await page.keyboard.type("<b>作业</b>\n");
  await app.press("Duplicate");
  const names = page.locator(".documents strong");
  await expect(names).toHaveText(["<b>作业</b> (copy)", "<b>作业</b>"]);
  await names.first().click();
  await app.field(BOX).fill(`${MINE} too`);
  await app.press("My work");
  await expect(page.locator(".documents code")).toHaveText([`${MINE} too`, MINE]);

  await app.button("Delete").last().click();
  await expect(names).toHaveCount(1);
  await app.keys("Enter");
  await expect(names).toHaveCount(2);
  await app.button("Delete").last().click();
  await app.keys("Escape", "Control+z");
  expect(await app.workNames()).toHaveLength(2);
  await app.press("Redo");
  await page.reload();
  expect(await app.workNames()).toEqual(["<b>作业</b> (copy)"]);
});

test("all work goes into one file, whose loading replaces nothing", async ({ app, page }) => {
  await app.open(EXERCISE);
  await answerRoot(app, "41");
  await app.press("Explore");
  await app.field(BOX).fill(MINE);
  await app.press("My work");
  const file = await app.downloaded("Save all as a file");
  await app.button("Delete").last().click();
  await app.keys("Escape");
  await app.field(BOX).fill(`${MINE}, changed`);

  await app.pick("work.json", file);
  await expect(page.getByText("Added 2 documents.")).toBeVisible();
  const load = (buffer) => page.locator("dialog input[type=file]").setInputFiles({ name: "a", mimeType: "", buffer });
  await load(file);
  await expect(page.getByText("Added 0 documents; 2 already here.")).toBeVisible();
  await expect(page.locator(".documents code")).toHaveText([`${MINE}, changed`, MINE, /^1 answer · CS188/]);
  await load(file.subarray(0, 200));
  await expect(page.getByText("may have been cut short")).toBeVisible();
  await load(Buffer.from('{"prunelabWork": 2}'));
  await expect(page.getByText("saved by a newer prunelab")).toBeVisible();
  await app.keys("Escape");
  await app.openWork("Exercise 1");
  await expect(rootOf(page)).toContainText("41");
});

test("loading a file of work writes each document once", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.writes = 0;
    IDBObjectStore.prototype.put = function (...record) {
      window.writes += 1;
      return put.apply(this, record);
    };
  });
  const pieces = Array.from({ length: 20 }, (_, index) => {
    const scene = { version: 1, source: `[[${index}, 1], 2]` };
    return { id: `${index}`, kind: "tree", number: index + 1, name: null, changed: 0, scene };
  });
  await app.pick("work.json", JSON.stringify({ prunelabWork: 1, pieces }));
  await expect(page.getByText("Added 20 documents.")).toBeVisible();
  expect(await page.evaluate(() => window.writes)).toBe(20);
});

for (const [state, sabotage] of Object.entries({
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocked: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get }, indexedDB: { get } });
  },
  silent: () => {
    IDBFactory.prototype.open = () => new EventTarget();
  },
})) {
  test(`${state} storage is said for as long as it lasts, and the work can be downloaded`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await app.open(FIRST_CUT);
    await typeTree(app);
    await app.follow({ source: "garden" });
    await app.press("Play");
    await expect(app.alert).toContainText("full or blocked");
    expect(JSON.parse(await app.downloaded("Download my work")).pieces[0].scene.source).toBe(MINE);
  });
}

test("after the site's data is cleared, all the work is stored again", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  await typeTree(app);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.clearDataForOrigin", { origin: "file://", storageTypes: "indexeddb" });
  await app.field(BOX).fill(TREE);
  await expect.poll(() => page.evaluate(storedCount)).toBe(2);
  await page.reload();
  expect(await app.workNames()).toEqual(["Tree 2", "Tree 1"]);
  await expect(app.alert).toHaveCount(0);
});

test("a damaged document is listed, and can be downloaded as it was found", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  const cutOff = { id: "a", kind: "tree", number: 1, name: "Cut off", changed: 1, scene: '{"source": "[7,' };
  await app.pick("work.json", JSON.stringify({ prunelabWork: 1, pieces: [cutOff] }));
  await expect(page.locator(".documents .problem")).toHaveText("damaged, or from a newer prunelab");
  expect(JSON.parse(await app.downloaded("Download")).pieces).toEqual([cutOff]);
});
