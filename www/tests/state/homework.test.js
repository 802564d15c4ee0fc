// Where a student's answers to homework are kept, and who gets them back.
import { expect, test } from "vitest";
import { Browser, openTab } from "./browser.js";

const asking = (tree) => `\`\`\`prunelab ask=value\n${tree}\n\`\`\``;
const homeworkOf = (pages, student) => ({
  source: "[0]",
  mode: "lessons",
  lesson: { text: `# Week 3\n\n${pages.join("\n\n---\n\n")}`, homework: { student } },
});
const typedIn = ({ page }) => page.homeworkQuestions.value.map(({ attempt }) => attempt.response.text);

test("homework that is handed out again keeps the answers to the questions that are unchanged", async () => {
  const tab = await openTab(homeworkOf([asking("[1, 2]"), asking("[3, 4]")], "007"));
  tab.page.respond({ text: "2" });
  tab.page.goToHomeworkPage(1);
  tab.page.respond({ text: "4" });
  tab.follow(homeworkOf([`Corrected.\n\n${asking("[1, 2]")}`, asking("[3, 5]")], "007"));
  expect(typedIn(tab)).toEqual(["2", ""]);
  tab.page.respond({ text: "" });
  await tab.reload();
  expect(typedIn(tab)).toEqual(["", ""]);
});

test("a new tab does not take up a student's homework, and leading zeros make another student", async () => {
  const browser = new Browser();
  const first = await browser.open(homeworkOf([asking("[1, 2]")], "007"));
  first.page.respond({ text: "2" });
  await first.wait();
  expect(first.url).not.toContain("#");
  expect([...browser.localStorage.values()].join()).not.toContain("007");
  const second = await browser.open();
  expect(second.scene.lesson).toBe(null);
  second.page.openWork(second.document("Week 3"));
  expect(second.page.homeworkScreen.value).toBe("id");
  second.page.startHomework("7");
  expect(typedIn(second)).toEqual([""]);
  second.page.startHomework("007");
  expect(typedIn(second)).toEqual(["2"]);
});

test("a page with no question is played as in any lesson", async () => {
  const tab = await openTab(homeworkOf(["```prunelab play play.user=max\ntictactoe\n```", asking("[1, 2]")], "007"));
  tab.page.playMove(tab.page.session.value.info.legal[0]);
  await tab.wait();
  await tab.finish();
  await tab.wait();
  expect([tab.scene.ply, tab.page.student.value]).toEqual([2, "007"]);
});
