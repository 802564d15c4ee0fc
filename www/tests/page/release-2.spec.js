// Links that release 2 made, and the work that it stored, open whole.
import { init } from "../../package/node.js";
import { readScene } from "../../pkg/prunelab.js";
import { RELEASE_2 } from "../frozen.js";
import { expect, FIRST_CUT, pageUrl, test } from "./fixtures.js";

const { links, storage, database, workFile } = RELEASE_2;
const records = Object.values(database.records);
const recordOf = (kind) => records.find((record) => record.kind === kind);
const sceneOf = (kind) => JSON.parse(recordOf(kind).scene);

test.beforeAll(init);

const sceneOnScreen = async (app) => readScene(JSON.stringify(await app.savedScene()));

for (const { about, fragment, step, mentions, scene } of links) {
  test(`a link to ${about}`, async ({ app, page }) => {
    await page.goto(pageUrl() + fragment);
    await app.set("Counters", true);
    await expect(page.locator("footer")).toContainText(step);
    // Compare's sentence leaves each search's own numbers to its tree.
    const isCompared = scene.mode === "compare";
    for (const fact of mentions)
      await expect(isCompared ? page.locator("main") : app.status).toContainText(
        isCompared ? fact.replace(" of 1,000", "") : fact,
      );
    expect(await sceneOnScreen(app)).toMatchObject({
      ...scene,
      version: 2,
      ...(scene.panel === "settings" && { panel: null }),
    });
  });
}

/** Opens the page in a browser that has release 2's database, and these areas of its web storage. */
async function openAfterRelease2(page, areas) {
  // Any other file has the page's storage, and does not start the page.
  await page.goto(new URL("../pkg/LICENCES.txt", pageUrl()).href);
  await page.evaluate(
    async ([{ name, version, store, records }, stored]) => {
      for (const [area, entries] of stored) Object.assign(window[area], entries);
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        const work = request.result.createObjectStore(store);
        for (const [key, record] of Object.entries(records)) work.put(record, key);
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    [database, areas.map((area) => [area, storage[area]])],
  );
  await page.goto(pageUrl());
}

/** Each piece of work by its name, with what it must show. */
const WORK = {
  "endgame.txt": (app) => expect(app.button("Column 5, Yellow, Red")).toBeVisible(),
  "Tree 1": (app) => expect(app.field("The tree as text")).toHaveValue(sceneOf("tree").source),
  "Exercise 1": (app) => expect(app.field("Pruned when")).toHaveValue("x < 1/3"),
  "Exercise 2": (_, page) => expect(page.getByRole("treeitem").first()).toContainText("41"),
  "Maze 1": async (app) => expect(String(await app.downloaded("Download .lay"))).toBe(sceneOf("maze").source),
  "Greedy 贪心": (app) => expect(app.field("Formula")).toHaveValue("score + 10 / food_distance"),
  "Tournament 1": async (app) => expect((await sceneOnScreen(app)).lab).toMatchObject(sceneOf("tournament").lab),
  "Log 1": (app) => expect(app.field("Paste the autograder's output")).toHaveValue(sceneOf("log").log),
  "Code 1": (app) => app.editor.expectText(recordOf("code").code),
};

async function expectAllWork(app, page) {
  expect((await app.workNames()).sort()).toEqual(Object.keys(WORK).sort());
  for (const [name, expectShown] of Object.entries(WORK)) {
    await app.openWork(name);
    await expectShown(app, page);
  }
}

test("a record of each kind of work", async ({ app, page }) => {
  await openAfterRelease2(page, []);
  await expectAllWork(app, page);
});

test("a file of all the work", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  await app.pick("my-work.prunelab.json", workFile);
  await page.getByRole("dialog").waitFor();
  await app.keys("Escape");
  await expectAllWork(app, page);
});

for (const areas of [["localStorage", "sessionStorage"], ["localStorage"]]) {
  test(`all that was left in ${areas.join(" and ")}`, async ({ app, page }) => {
    await openAfterRelease2(page, areas);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await app.press("English");
    await app.editor.expectText(recordOf("code").code);
    expect(await app.workNames()).toHaveLength(records.length);
    await app.press("Log and tests");
    await expect(page.getByText("The folder has 5 tests")).toBeVisible();
    await app.openWork("endgame.txt");
    await app.press("Explore");
    const board = String(Math.round(storage.localStorage["prunelab.board"]));
    await expect(page.locator(".divider")).toHaveAttribute("aria-valuenow", board);
  });
}

test("a tab that is reloaded keeps its code, and has it judged anew", async ({ app, page }) => {
  await openAfterRelease2(page, ["localStorage", "sessionStorage"]);
  await app.press("English");
  await expect(page.locator(".verdicts .found")).toBeVisible();
  await app.press("Run");
  await expect(page.locator(".verdicts .found")).toContainText("line 23", { timeout: 90_000 });
});
