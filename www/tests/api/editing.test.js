// The operations on a lesson's text.
import { expect, test } from "vitest";
import { joinLesson, pageText, readLesson, splitLesson, withPageEdit, writtenWords } from "../../pkg/prunelab.js";
import { LESSONS, lessonText } from "../lessons.js";

const PNG = `data:image/png;base64,${"A".repeat(80)}`;
const FRONT = "---\ntitle: Games\n---\n";
const LESSON = `${FRONT}# A\n\n[book]: https://example.org/\n---\nB, see [book] ![a board][board]\n---\n# C\n\n\`\`\`text\n---\n\`\`\`\n\n[board]: ${PNG}\n`;
const titles = (text) => readLesson(text).pages.map(({ title }) => title[0] ?? "");
const codeOf = (work) => {
  try {
    work();
  } catch (refusal) {
    return refusal.cause.code;
  }
};

test.each([
  [{ kind: "move", page: 0, to: 2 }, "BCA"],
  [{ kind: "move", page: 2, to: 0 }, "CAB"],
  [{ kind: "duplicate", page: 1 }, "ABBC"],
  [{ kind: "delete", page: 0 }, "BC"],
  [{ kind: "delete", page: 2 }, "AB"],
  [{ kind: "delete", page: 7 }, "ABC"],
  [{ kind: "insert", page: 0, text: "X" }, "XABC"],
  [{ kind: "insert", page: 9, text: "X\n\n---\n\nY" }, "ABCXY"],
])("%o keeps the front matter, the links and the pictures", (edit, order) => {
  for (const text of [LESSON, LESSON.replaceAll("\n", "\r\n")]) {
    const edited = withPageEdit(text, edit);
    const { title, pages } = readLesson(edited);
    expect([title, titles(edited).join("")]).toEqual(["Games", order]);
    const { children } = pages[order.indexOf("B")].words[0];
    expect(children.flatMap(({ address }) => address ?? [])).toEqual(["https://example.org/", PNG]);
  }
});

test("an empty page can be moved to either end, and the only page stays", () => {
  expect(titles(withPageEdit("A\n\n---\n---\nB", { kind: "move", page: 1, to: 2 }))).toEqual(["A", "B", ""]);
  expect(titles(withPageEdit("A\n\n---\n\n---\nB", { kind: "move", page: 1, to: 0 }))).toEqual(["", "A", "B"]);
  expect(withPageEdit("A", { kind: "delete", page: 0 })).toBe("A");
});

test("no page goes where something unclosed would take it in, or past the limit", () => {
  const insert = (text) => codeOf(() => withPageEdit(text, { kind: "insert", page: 999, text: "B" }));
  expect(["A\n\n```\ncode", "A\n\n<!-- note"].map(insert)).toEqual(["pagesRunTogether", "pagesRunTogether"]);
  expect(insert(Array(200).fill("A").join("\n\n---\n\n"))).toBeDefined();
  const { scene, walk, until, drag, points } = LESSONS[0].pages[0];
  expect(codeOf(() => pageText("", "<pre>", { scene, walk, until, drag, points }))).toBe("pagesRunTogether");
  expect(codeOf(() => pageText("", "$\\input{x}$"))).toBe("unreadableMath");
});

test("pictures stay out of what is typed, and one that is no longer used is not handed on", () => {
  for (const ending of ["", "\n", "\n\n\n", " "]) {
    const { typed, pictures } = splitLesson(joinLesson(`![a](${PNG})${ending}`, ""));
    expect(typed).toBe(`![a][${pictures[0][0]}]${ending}`);
    expect(readLesson(joinLesson(typed, pictures[0][1])).pages[0].words[0].children[0].address).toBe(PNG);
    expect(joinLesson("Gone", pictures[0][1])).toBe("Gone");
  }
  expect(splitLesson(`![][Image1]\n\n[image1]: <${PNG}>\n\nMore`).typed).toBe("![][Image1]\n\n\nMore");
  expect(withPageEdit(LESSON, { kind: "delete", page: 1 })).not.toContain("base64");
});

test("each page of ours is written again as itself", () => {
  const contentOf = ({ lines, en, zh, ...content }) => content;
  for (const { id, pages } of LESSONS)
    for (const [number, page] of pages.entries()) {
      const { scene, walk, until, drag, points } = page;
      const example = scene.mode === "lessons" ? undefined : { scene, walk, until, drag, points };
      const [again] = readLesson(pageText(...writtenWords(lessonText(id), number), example)).pages;
      expect(contentOf(again), `${id} ${number}`).toEqual(contentOf(page));
    }
});
