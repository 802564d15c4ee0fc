// A lesson about a class's mistakes. It is made of the groups' words and examples, and reads nothing of their members.

import { orRefusal, pageText, type Scene } from "../../engine";
import { t } from "../../words";
import { action } from "../core/dispatch";
import { broughtLesson } from "../lesson/opening";
import { BEFORE_SEARCH } from "../scene/scenes";
import { sceneWith } from "../scene/sceneText";
import type { Group, Question } from "./table";

type Mistake = Pick<Group, "name" | "sentence" | "isUnexplained" | "example" | "question">;

const asMarkdown = (text: string): string => text.replace(/[\\`*_$<>[\]#|&~]/g, "\\$&");

/** Null if the example does not fit such a page. */
const page = (heading: string, words: string, scene?: Scene): string | null =>
  orRefusal(() =>
    pageText(
      asMarkdown(heading),
      asMarkdown(words),
      scene && { scene, walk: null, until: null, drag: false, points: 1 },
    ),
  )[0];

/** The room answers before it hears what the mistake is. */
function asking({ example, question }: Mistake): string | null {
  if (typeof question === "string") return `${question}\n`;
  if (!example) return null;
  const { rival, view } = sceneWith({});
  const posed = ({ ask, at }: Question) =>
    page("", "", {
      ...example,
      mode: "explore",
      rival,
      view: { ...view, ...BEFORE_SEARCH },
      quiz: sceneWith({ quiz: { ask, at } }).quiz,
    });
  return posed(question) ?? posed({ ask: "move", at: null });
}

function showing({ name, sentence, isUnexplained, example, question }: Mistake): string | null {
  if (!example) return typeof question === "string" ? null : page(name, sentence);
  return page(name, isUnexplained ? t.classroom.rightStep : sentence, example);
}

export const makeLesson = action({ undo: "step", whilePending: true }, (state, mistakes: Mistake[]) => {
  const first = page(t.classroom.lessonTitle, t.classroom.lessonIs);
  const pages = [first, ...mistakes.flatMap((mistake) => [asking(mistake), showing(mistake)])];
  return broughtLesson(state, pages.filter(Boolean).join("\n---\n\n"));
});
