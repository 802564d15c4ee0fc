// Making a lesson in the page.
import { expect, TREE, test } from "./fixtures.js";

const boxOf = (app) => app.field("The lesson as text");
const caretLine = (app) =>
  boxOf(app).evaluate(
    ({ value, selectionStart }) => value.split("\n")[value.slice(0, selectionStart).split("\n").length - 1],
  );

async function newLesson({ app, page }) {
  await app.open();
  await page.getByRole("button", { name: /^Teach/ }).click();
  await page.getByRole("button", { name: /^New lesson/ }).click();
}

/** Noise, which no format can make small. */
const givePicture = (page, how, width, height) =>
  page.evaluate(
    async ([how, width, height]) => {
      const canvas = new OffscreenCanvas(width, height);
      const pixels = new ImageData(width, height);
      for (let index = 0; index < pixels.data.length; index++)
        pixels.data[index] = index % 4 === 3 ? 255 : Math.random() * 256;
      canvas.getContext("2d").putImageData(pixels, 0, 0);
      const data = new DataTransfer();
      data.items.add(new File([await canvas.convertToBlob()], "board.png", { type: "image/png" }));
      const fields = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, fields));
    },
    [how, width, height],
  );

test("A keeps the step on screen, and leaves the user there", async ({ app, page }) => {
  await app.open({ source: TREE, view: { step: 11 } });
  const sentence = await app.status.textContent();
  await app.keys("a");
  await expect(app.field("Title of the new lesson")).toBeFocused();
  await page.keyboard.type("Games");
  await app.field("Heading of the page").fill("Why stop?");
  await app.field("Words").fill("MAX has $\\nosuch$.");
  await app.press("Add the page");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("The formula cannot be read");
  await app.field("Words").fill("MAX has **3**.");
  await app.press("Add the page");
  await expect(app.alert).toContainText("Added as page 2 of “Games”.");
  await expect(app.place).toHaveText("step 11 of 21");

  await app.choose("More", "Add to a lesson");
  await app.field("On this page").selectOption("Ask what is pruned");
  await app.press("Add the page", "Open it");
  await expect(boxOf(app)).toHaveValue(/step=11\n.+```prunelab ask=pruned\n/s);
  await app.keys("PageUp");
  await expect(page.locator(".lesson h2")).toHaveText("Why stop?");
  await expect(app.status).toHaveText(sentence);
});

test("A replaces the example of the page that was left, and keeps the rest of it", async ({ app, page }) => {
  const lesson = (tree) =>
    `# Games\n\n---\n\n# Here?\n\nLook.\n\n> Because.\n\n\`\`\`prunelab ask=window at=[1]\n${tree}\n\`\`\`\n\n---\n\n# End\n`;
  await newLesson({ app, page });
  await boxOf(app).fill(lesson("[[3, 5], [2, 9]]"));
  await page.locator(".slide h2").click();
  await app.keys("PageUp");
  await expect(app.place).toHaveText("2 of 3");
  await app.keys("l");
  await page.locator("textarea").fill("[[4, 5], [2, 9]]");
  await app.choose("More", "Add to a lesson");
  await expect(app.field("Where")).toHaveValue("add");
  await app.field("Where").selectOption("Replace page 2’s example");
  await app.press("Replace the example", "Back to the lesson");
  await expect(boxOf(app)).toHaveValue(lesson("[[4, 5], [2, 9]]"));
  await app.keys("Control+z", "Control+z");
  await app.press("Back to the lesson");
  await expect(boxOf(app)).toHaveValue(lesson("[[3, 5], [2, 9]]"));
});

test("of two lessons with one title, only the later is offered", async ({ app, page }) => {
  await newLesson({ app, page });
  await boxOf(app).fill("# Games\n\nThe first thoughts that came.");
  await boxOf(app).fill("# Games\n\nBetter ones\n\n---\n\nand more!");
  await app.press("Done", "Lessons");
  await expect(page.getByRole("button", { name: /^Games/ })).toHaveText([/2 pages/]);
  await app.press("My work");
  await expect(page.locator(".documents li", { hasText: "Older lesson" })).toHaveText([/1 page/]);
});

test("the preview follows the caret and the caret the page, and a problem leads to its line", async ({ app, page }) => {
  await newLesson({ app, page });
  await boxOf(app).focus();
  await app.keys("PageDown");
  await expect.poll(() => caretLine(app)).toBe("# An example");
  await page.keyboard.type(" of mine");
  await expect(page.locator(".lesson h2")).toHaveText("An example of mine");
  await app.keys("Control+Home");
  await expect(page.locator(".slide h2")).toHaveText("My lecture");
  await app.keys("Control+z");
  await expect(boxOf(app)).not.toHaveValue(/of mine/);
  await app.keys("Control+y");
  await expect(boxOf(app)).toHaveValue(/of mine/);

  await app.pick(
    "broken.md",
    "# One\r\n\r\n---\r\n\r\n```prunelab dept=2\r\nfork\r\n```\r\n\r\n---\r\n\r\n```prunelab\r\n[1, 2\r\n```\r\n",
  );
  const problems = page.getByRole("list", { name: "Problems" }).getByRole("button");
  await expect(problems).toHaveText([/^Page 2, line 5, /, /^Page 3, line 12, /]);
  await expect(app.place).toHaveText("2 of 3");
  await problems.last().click();
  await expect.poll(() => caretLine(app)).toBe("[1, 2");
  await app.keys("End", "]");
  await expect(problems).toHaveCount(1);
  expect(await app.workNames()).toEqual(["One", "My lecture"]);
});

test("pages are put in order by button, key and drag, and the lesson is kept", async ({ app, page }) => {
  await newLesson({ app, page });
  await app.press("Pages", "Add a page", "Move down (Alt ↓)", "Duplicate this page");
  const rows = page.locator(".page-list button");
  await expect(rows).toHaveText([/My lecture/, /An example/, /New page/, /New page/, /Which leaves/]);
  await app.press("Delete this page");
  await rows.last().click();
  await app.keys("Alt+ArrowUp", "Alt+ArrowUp");
  await expect(rows.nth(1)).toBeFocused();
  await rows.last().dragTo(rows.nth(1));
  await expect(rows).toHaveText([/My lecture/, /New page/, /Which leaves/, /An example/]);
  await app.press("Done", "Lessons");
  await page.getByRole("button", { name: /^My lecture 4 pages/ }).click();
  await app.choose("This lesson", "Edit");
  const text = await boxOf(app).inputValue();
  await app.press("Done", "My work");
  expect(String(await app.downloaded("Download as Markdown"))).toBe(text);
});

test("a picture is scaled down, stays out of the box, and outlasts a cut and a reload", async ({ app, page }) => {
  await newLesson({ app, page });
  await boxOf(app).focus();
  await app.keys("Control+Home");
  await givePicture(page, "paste", 2000, 900);
  const pictures = page.locator(".slide img");
  await expect(pictures).toHaveJSProperty("naturalWidth", 1280);
  await givePicture(page, "drop", 900, 700);
  await expect(pictures).toHaveCount(2);
  await expect(boxOf(app)).toHaveValue(/^# My lecture\n\n(!\[board\]\[picture-\w+\]\n\n){2}Type here/);
  await app.keys("Control+Home", "ArrowDown", "ArrowDown", "Shift+End", "Control+x");
  await expect(pictures).toHaveCount(1);
  await app.keys("Control+v");
  await expect(pictures).toHaveCount(2);
  await page.keyboard.type(" Last words");
  await page.reload();
  await expect(pictures).toHaveCount(2);
  await expect(boxOf(app)).toHaveValue(/\] Last words/);
  expect(String(await app.downloaded("Download as Markdown")).match(/base64/g)).toHaveLength(2);
  expect(await app.workNames()).toEqual(["My lecture"]);
});
