// A question keeps to its own search, and a response to its own question.
import { expect, test } from "vitest";
import { openTab } from "./browser.js";

const TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
const asking = (tree) => `\`\`\`prunelab ask=value\n${tree}\n\`\`\`\n`;

test("a response follows its page when pages move, and is dropped when its question changes", async () => {
  const { page } = await openTab({ source: "[0]", mode: "lessons", lesson: { text: asking(TREE) } });
  page.respond({ text: "3" });
  page.checkResponse();
  const { attempts } = page.requested.value.lesson;
  page.openLesson({ text: `# First\n\n---\n\n${asking(TREE)}`, page: 1, attempts });
  expect(page.quizMark.value).toEqual({ code: "right" });
  page.openLesson({ text: asking("[[4, 12], [2, 4]]"), attempts });
  expect([page.quizMark.value, page.response.value.text]).toEqual([null, ""]);
});

test("a link has a response only if answers are included", async () => {
  const { page } = await openTab({ source: TREE });
  page.askNext();
  page.pick(1);
  const sent = (answers) => page.shared(page.requested.value, { answers }).quiz.attempt?.response.picked;
  expect([sent(true), sent(false)]).toEqual([[1], undefined]);
});

test.each([["configure", { depth: 1 }], ["openSource", TREE], ["advance"], ["switchMode", "compare"]])(
  "%s ends a question",
  async (name, ...given) => {
    const { page } = await openTab({ source: "fork" });
    page.askNext();
    expect(page.stage.value).toBe("hidden");
    page[name](...given);
    expect(page.requested.value.quiz).toBeNull();
  },
);

test("a question on the spot gives back the step and the values that it broke into", async () => {
  const { page } = await openTab({ source: "[[3, 12], [?x, 4]]", options: { let: { x: "9" } }, view: { step: 4 } });
  const before = page.requested.value;
  while (page.quiz.value?.ask !== "range") page.askNext();
  for (let clicks = 0; clicks < 4; clicks++) page.click(1);
  expect(page.requested.value).toEqual(before);
});
