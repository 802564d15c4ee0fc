// Links that release 1 made, and what it left in browser storage, open whole.
import { init } from "../../package/node.js";
import { readScene } from "../../pkg/prunelab.js";
import { LINKS, STORAGE } from "../frozen.js";
import { expect, FIRST_CUT, pageUrl, test } from "./fixtures.js";

test.beforeAll(init);

/** As it is autosaved, since in a lesson Share gives the lesson. */
async function sceneOnScreen(page) {
  await page.locator("main[aria-busy=false]").waitFor();
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  return readScene(await page.evaluate(() => sessionStorage.getItem("prunelab.scene")));
}

for (const { about, fragment, shows, scene } of LINKS) {
  test(`a link to ${about}`, async ({ app, page }) => {
    await page.goto(pageUrl() + fragment);
    expect(await sceneOnScreen(page)).toMatchObject({ ...scene, version: 2 });
    // Release 1 counted the steps on every screen, and all of a sheet's faults.
    if (scene.mode === "practice") return expect(app.status).toContainText("You pruned too much");
    if (scene.lesson) await app.press("Try it yourself");
    await app.set("Counters", true);
    await expect(page.locator("footer")).toContainText(shows);
  });
}

test("the link parameters", async ({ app, page }) => {
  await app.open({ source: "[1, 2]" }, "?embed&lang=zh&theme=dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(app.status).toContainText("其倒推值为 2");
  await expect(page.locator("header")).toHaveCount(0);
});

for (const areas of [["localStorage", "sessionStorage"], ["localStorage"]]) {
  test(`all that was left in ${areas.join(" and ")}`, async ({ app, page }) => {
    const kept = (key) => STORAGE.localStorage[`prunelab.${key}`];
    await page.addInitScript(
      (stored) => {
        if (localStorage.length > 0) return;
        for (const [area, entries] of stored) Object.assign(window[area], entries);
      },
      areas.map((area) => [area, STORAGE[area]]),
    );
    await page.goto(pageUrl());
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await app.press("English");
    expect(await sceneOnScreen(page)).toMatchObject({ ...JSON.parse(kept("scene")), version: 2 });

    for (const [name, key] of [
      ["Scene 1", "earlier"],
      ["Tree 1", "scene"],
    ]) {
      await app.openWork(name);
      expect(await sceneOnScreen(page)).toMatchObject({ ...JSON.parse(kept(key)), version: 2 });
    }
    await app.openWork("Tree 2");
    await expect(app.field("The tree as text")).toHaveValue(kept("own.tree"));
    await app.choose("Game", "Your maze");
    expect((await sceneOnScreen(page)).source).toBe(kept("own.maze"));
    await app.press("My code", "Log and tests");
    await expect(page.getByText("The folder has 5 tests")).toBeVisible();
  });
}

test("each kind of work in an old scene is moved in once", async ({ app, page }) => {
  const leave = async (key, text) => {
    await page.evaluate(([key, text]) => localStorage.setItem(`prunelab.${key}`, text), [key, text]);
    await page.reload();
  };
  const { scene } = LINKS.find(({ about }) => about === "every field");
  await app.open(FIRST_CUT);
  await leave("earlier", JSON.stringify(scene));
  const moved = ["Exercise 1", "Formula 1", "Log 1", "Maze 1", "Tournament 1", "Tree 1"];
  expect((await app.workNames()).sort()).toEqual(moved);
  await app.openWork("Tree 1");
  expect(await sceneOnScreen(page)).toMatchObject({ ...scene, version: 2 });

  await app.press("My work");
  await page.getByRole("listitem").filter({ hasText: "Log 1" }).getByLabel("Delete").click();
  await leave("own.tree", "[1, 2, 3]");
  expect((await app.workNames()).sort()).toEqual([...moved.filter((name) => name !== "Log 1"), "Tree 2"]);
});

test("moving in makes no document of what is built in, and none twice", async ({ app, page }) => {
  await app.open(FIRST_CUT);
  const left = (source) => JSON.stringify({ version: 1, source });
  await page.evaluate(
    ([session, local]) => {
      sessionStorage["prunelab.scene"] = session;
      Object.assign(localStorage, { "prunelab.scene": local, "prunelab.own.tree": "[1, 2, 3]" });
    },
    [left("garden"), left("[1, 2, 3]")],
  );
  await page.reload();
  expect(await app.workNames()).toEqual(["Tree 1"]);
});
