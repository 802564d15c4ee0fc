import { readFileSync } from "node:fs";
import { init } from "../../package/node.js";
import { readScene } from "../../pkg/prunelab.js";
import { COUNTED, expect, FIRST_CUT, inProject, pageUrl, TREE, test } from "./fixtures.js";

const FROZEN = readFileSync(inProject("crate/tests/scenes/version-1.json"), "utf8");

test.beforeAll(init);

test("a file, a link and a reload each keep the whole scene, but for the link the log", async ({
  app,
  page,
  browser,
}) => {
  await app.open(FIRST_CUT);
  await app.pick("scene.json", FROZEN);
  await expect(app.place).toContainText("step 3 of");
  await page.reload();
  expect(readScene(JSON.stringify(await app.savedScene()))).toEqual(readScene(FROZEN));
  await app.press("Share");
  await app.showFolderInLink();
  await app.field("Include my answers").check();
  await app.field("Include the text that could not be read").check();
  const other = await browser.newPage();
  await other.goto(await app.field("A link to exactly this").inputValue());
  await expect
    .poll(async () => readScene(await other.evaluate(() => localStorage["prunelab.scene"] ?? '{"version": 1}')))
    .toEqual({ ...readScene(FROZEN), log: "" });
});

test("a scene is stored without its defaults, so that an older page can open it", async ({ app }) => {
  await app.open({ source: TREE, options: { cutoff: "inclusive" }, practice: { demands: { plies: 3 } } });
  expect(await app.savedScene()).toEqual({
    version: 2,
    source: TREE,
    options: { cutoff: "inclusive" },
    practice: { demands: { plies: 3 } },
  });
  // An absent rival is minimax, but an empty one is the main search again.
  for (const rival of [{}, { agent: "minimax", order: "best" }]) {
    await app.open({ source: TREE, rival });
    expect(await app.savedScene()).toEqual({ version: 2, source: TREE, rival });
  }
});

test("a damaged, oversized or newer scene is refused and spares the autosave", async ({ app, page }) => {
  await app.open({ source: TREE, view: { step: 11 } });
  for (const [url, message] of [
    [pageUrl({ source: "garden" }).slice(0, -9), /link is damaged/],
    [pageUrl({ source: " ".repeat(9 << 20) }), /over the limit of 8388608/],
    [pageUrl({ version: 3 }), /version 3, which is newer/],
    [
      pageUrl({ source: "fork", view: { camera: "high" } }),
      /uses “camera”, which this prunelab does not know; it may be from a newer one/,
    ],
    [
      pageUrl({ source: "fork", options: { agent: "negascout" } }),
      /uses “negascout”, which this prunelab does not know; it may be from a newer one/,
    ],
    [pageUrl({ source: "fork", moves: "North", ply: 1 }), /is not legal/],
  ]) {
    await page.goto("about:blank");
    await page.goto(url);
    await expect(app.alert).toHaveText(message);
    await expect(app.place).toContainText("step 11 of 21");
  }
});

for (const newer of ['{"version": 3}', '{"version": 1, "camera": "high"}']) {
  test(`the newer autosave ${newer} is left as it is`, async ({ app, page }) => {
    await page.goto(new URL("../pkg/LICENCES.txt", pageUrl()).href);
    await page.evaluate((newer) => localStorage.setItem("prunelab.scene", newer), newer);
    await app.open();
    await expect(app.alert).toContainText("newer");
    await app.press("Explore");
    await app.keys("Home");
    await page.reload();
    await expect(app.status).toContainText("The search starts");
    expect(await page.evaluate(() => localStorage["prunelab.scene"])).toBe(newer);
  });
}

test("a link's tree is still there after a look at a maze", async ({ app }) => {
  await app.open({ source: TREE });
  await app.choose("Game", "Garden");
  await app.choose("Game", "Your own tree");
  await expect(app.field("The tree as text")).toHaveValue(TREE);
});

test("an embedded view is bare, and looking at it saves nothing", async ({ app, page }) => {
  await app.open({ source: TREE }, "?embed");
  await app.keys("Home");
  await expect(app.place).toContainText("step 0 of 21");
  await expect(page.locator("header, .side")).toHaveCount(0);
  await page.reload();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

for (const [state, sabotage] of Object.entries({
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocked: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
})) {
  test(`with ${state} storage the page warns and works on`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await app.open({ source: TREE });
    await expect(app.alert).toContainText("full or blocked");
    expect((await app.savedScene()).source).toBe(TREE);
  });
}

for (const victim of ["search_seek", "drawFigure", "search_cutStep", "searchWithin"]) {
  test(`after a trap in ${victim} the work is intact`, async ({ app, page }) => {
    await page.addInitScript(() => {
      const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
      const trapping = ([name, call]) => [
        name,
        typeof call !== "function"
          ? call
          : (...args) => {
              if (!window.trapIn || !name.startsWith(window.trapIn)) return call(...args);
              window.trapIn = null;
              throw new WebAssembly.RuntimeError("unreachable");
            },
      ];
      Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
        get() {
          return Object.fromEntries(Object.entries(get.call(this)).map(trapping));
        },
      });
    });
    await app.open({ source: TREE, log: "mine" });
    await page.evaluate((name) => Object.assign(window, { trapIn: name }) && null, victim);
    await app.set("Cutoff rule", "inclusive");
    await expect(app.alert).toContainText("Your work is intact");
    await app.press("Every cutoff", "Next");
    await expect(app.status).toContainText(/2 moves are pruned.*α\s=\s3/);
    expect(await app.savedScene()).toMatchObject({ source: TREE, log: "mine" });
  });
}

test("after a dead worker the old search stays and the next one works", async ({ app, page }) => {
  await app.open({ source: "arcade", ...COUNTED });
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      Worker.prototype.postMessage = postMessage;
      this.postMessage({ ...message, task: "missing" });
    };
  });
  await app.enter("Depth", 7);
  await expect(app.alert).toContainText("stopped unexpectedly");
  await expect(app.menu("Depth")).toHaveText("Depth 2");
  await app.enter("Depth", 7);
  await expect(app.counts).toContainText(/searched \d+,\d{3},\d{3}/);
});

test("names stay text, and the policy allows no network", async ({ app, page }) => {
  await app.open({ source: "['<img src=x onerror=alert(1)>', ('=1+1', 4), ('__proto__', 2)]" });
  await expect(app.status).toContainText("MAX at <img src=x onerror=alert… chooses =1+1");
  await expect(page.locator("img")).toHaveCount(0);
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toMatch(/https?:|\*|connect-src|'unsafe-/);
  expect(
    await page.evaluate(() =>
      fetch("data:,x").then(
        () => "allowed",
        () => "blocked",
      ),
    ),
  ).toBe("blocked");
  await expect.poll(() => app.complaints.join()).toContain("Content Security Policy");
  app.complaints.length = 0;
});
