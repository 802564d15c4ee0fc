// Making homework in Generate, and handing it out.
import { inflateRawSync } from "node:zlib";
import { expect, STARTED, test } from "./fixtures.js";

const LESSON = "# Week 3\n\n---\n\n```prunelab ask=pruned\nrandom\n```\n\n> Because.\n\n---\n\n- [ ] No\n- [x] Yes\n";
const bookmarkIn = (link) =>
  JSON.parse(inflateRawSync(Buffer.from(link.match(/#scene=([\w-]+)/)[1], "base64url"))).lesson;
const roster = (text) => ({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("Generate adds random questions to a lesson, each on another tree", async ({ app, page }) => {
  const demands = { ask: "expectimax", branching: 3, plies: 2 };
  await app.open({ source: "[0, 1]", mode: "practice", practice: { task: "generate", demands, seed: 5 } });
  await app.press("Add to homework");
  await app.enter("Points", "3");
  await app.press("Add the page");
  await app.press("Add to homework");
  await app.set("On this page", "move");
  await app.press("Add the page");
  await page.locator(".message button").first().click();
  await app.press("Share");
  const fences = String(await app.downloaded("Markdown")).match(/```prunelab.*\n.*/g);
  expect(fences).toEqual([
    "```prunelab mode=practice points=3 seed=5 practice.task=solve\nrandom ask=expectimax branching=3 plies=2",
    "```prunelab ask=move seed=6\nrandom ask=expectimax branching=3 plies=2",
  ]);
});

test("homework goes out with no answers, as one link or as one for each student", async ({ app, page }) => {
  await app.open({ source: "[0]", mode: "lessons", lesson: { text: LESSON } });
  await app.press("This lesson", "Set as homework…");
  const forAll = bookmarkIn(await app.field("One link for the class. Students type their id").inputValue());
  expect(forAll.homework).toEqual({ student: "" });
  expect(forAll.text).not.toMatch(/Because|\[x\]/);
  expect(String(await app.downloaded("HTML file"))).toContain(JSON.stringify(forAll.text));

  await app.press("A link each, from a roster…");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("First give the address");
  await app.enter("The address at which prunelab is published", "https://example.org/");
  const picker = page.getByRole("dialog").locator("input[type=file]");
  await picker.setInputFiles(roster("id,name\n7,A\n7,B\n"));
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("line 3", STARTED);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    picker.setInputFiles(roster("学号;姓名\n007;甲\n")),
  ]);
  const [, row] = Buffer.concat(await (await file.createReadStream()).toArray())
    .toString()
    .split("\n");
  expect(row).toMatch(/^007,甲,https:\/\/example.org\/#scene=/);
  expect(bookmarkIn(row)).toEqual({ text: forAll.text, homework: { student: "007" } });

  await app.keys("Escape");
  await app.press("Share");
  expect(bookmarkIn(await app.field("A link to the whole lesson").inputValue()).text).toBe(LESSON);
});
