// Texts so long that reading them pauses the page.
import { expect, TREE, test } from "./fixtures.js";

/** Its root is worth `best`. */
const longTree = (best, last = `[${best}, 99]`) => `[\n${"[1, 2, 3],\n".repeat(30_000)}${last}]`;
const BROKEN = longTree(0, "[4, 5 @]");
const LOG = `Question q2\n${"printed by the student\n".repeat(10_000)}*** PASS: test_cases/q2/0-small-tree.test\n`;

const box = (page) => page.locator("textarea");
const showsValue = (app, value) => expect(app.status).toContainText(new RegExp(`\\b${value}\\b`));

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Gives a function that says whether the page has shown this line since. */
async function watchFor(page, line) {
  await page.evaluate((line) => {
    const look = () => {
      window.wasPainted ||= [...document.querySelectorAll(".message")].some(
        (message) => message.textContent.includes(line) && getComputedStyle(message).opacity === "1",
      );
      requestAnimationFrame(look);
    };
    look();
  }, line);
  return () => page.evaluate(() => window.wasPainted);
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the page says that it is reading a long tree, whose box is then read-only", async ({ page, app }) => {
  await app.open({ source: TREE });
  const wasPainted = await watchFor(page, "Reading…");
  await app.pick("long.txt", longTree(77));
  await showsValue(app, 77);
  expect(await wasPainted()).toBe(true);
  await expect(box(page)).not.toBeEditable();
  expect((await app.savedScene()).source).toBe(longTree(77));
  await app.press("Undo");
  await expect(box(page)).toHaveValue(TREE);
});

test("a long tree is refused with its place, from a file, a link or its box", async ({ page, app }) => {
  const place = "Line 30002, column 7";
  await app.open({ source: TREE });
  await app.pick("broken.txt", BROKEN);
  await expect(app.alert).toContainText(`broken.txt: ${place}`);
  expect(await app.workNames()).toEqual([]);

  await app.open({ source: TREE });
  await app.follow({ source: BROKEN });
  await expect(app.alert).toContainText(place);
  await expect(box(page)).toHaveValue(TREE);

  await box(page).selectText();
  await paste(page, BROKEN);
  await expect(page.locator(".side .problem")).toContainText(place);
  await page.reload();
  await expect(page.locator(".side .problem")).toContainText(place);
  await app.press("Edit the whole text");
  await box(page).press("ControlOrMeta+End");
  await app.keys("ArrowLeft", "ArrowLeft", "Backspace", "6");
  await showsValue(app, 4);
  expect((await app.savedScene()).source).toBe(longTree(0, "[4, 5 6]"));
  expect(await app.workNames()).toHaveLength(1);
});

test("a tree too long for web storage survives a reload with its tab, and opens from My work", async ({
  page,
  app,
}) => {
  const source = `${longTree(77)}\n# ${"comment ".repeat(900_000)}`;
  await app.open({ source: TREE });
  await app.pick("long.txt", source);
  await showsValue(app, 77);
  await app.press("Compare");
  await expect(page.locator("main.compare[aria-busy=false]")).toBeVisible();
  await page.reload();
  await expect(page.locator("main.compare[aria-busy=false]")).toBeVisible();
  expect((await app.savedScene()).source === source).toBe(true);
  await expect(app.alert).toHaveCount(0);

  await app.follow({ source: TREE });
  await page.reload();
  await expect(box(page)).toHaveValue(TREE);
  await expect(app.alert).toHaveCount(0);
  await app.openWork("long.txt");
  await showsValue(app, 77);
});

test("a long tree has its notes, their offers and a link", async ({ page, app }) => {
  await app.open({ source: `[${"1 ".repeat(2 ** 16 - 1)}77]` });
  await expect(page.getByText("were read as one layer")).toBeVisible();
  await showsValue(app, 77);
  await app.press("Share");
  await app.showFolderInLink();
  await page.getByRole("dialog").getByRole("textbox").first().focus();
  const link = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await showsValue(app, 77);
  await page.locator(".offer").click();
  await expect(box(page)).toHaveValue(/^b=2 /);
  await showsValue(app, 1);
});

test("a node of a long tree can be edited", async ({ app }) => {
  await app.open({ source: `${TREE}\n# ${"comment ".repeat(20_000)}` });
  await app.clickText("3", { nth: 2 });
  await app.enter("Value", 7);
  await expect.poll(async () => (await app.savedScene()).source).toContain("7, 12, 8");
});

test("a long log is diagnosed, and survives a reload", async ({ page, app }) => {
  await app.open({ source: TREE });
  await paste(page, LOG);
  await expect(app.alert).toContainText("0-small-tree.test");
  await page.reload();
  await expect(app.alert).toContainText("0-small-tree.test");
  expect((await app.savedScene()).log).toBe(LOG);

  await box(page).focus();
  await paste(page, "Question q3\n");
  await expect(box(page)).toHaveValue("Question q3\n");
  expect(await app.workNames()).toHaveLength(2);
});

test("long code that is pasted in a tree's box goes to the editor", async ({ page, app }) => {
  await app.open({ source: TREE });
  await box(page).selectText();
  await paste(page, `class MinimaxAgent:\n${`    # ${"comment ".repeat(200)}\n`.repeat(70)}    pass\n`);
  await app.editor.expectText(expect.stringMatching(/^class MinimaxAgent/));
});
