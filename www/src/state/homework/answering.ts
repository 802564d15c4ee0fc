// Answering the homework's question on screen.

import type { Scene } from "../../engine";
import type { Change } from "../core/change";
import { action } from "../core/dispatch";
import type { Attempt } from "../lesson/lessons";
import { type HomeworkQuestion, homeworkQuestion, homeworkQuestions } from "./current";

/** Undefined unless a question of homework is on screen. An answer that is taken back stays, as a blank one. */
export function homeworkAnswered(scene: Scene, fields: Partial<Attempt>): Change | undefined {
  const [asked, { lesson }] = [homeworkQuestion.value, scene];
  if (!asked || !lesson) return undefined;
  const attemptAfter = (question: HomeworkQuestion) =>
    question === asked
      ? { ...asked.attempt, checked: false, ...fields }
      : (lesson.attempts.find((attempt) => attempt.question === question.page.question) ?? []);
  const attempts = homeworkQuestions.value.flatMap(attemptAfter);
  return { scene: { ...scene, lesson: { ...lesson, attempts } }, edits: ["homework"] };
}

/** Says that no leaf is pruned, which is not the same as leaving the question blank. Said again, it is taken back. */
export const answerNone = action({ undo: "none", whilePending: false }, ({ scene }) => {
  const attempt = homeworkQuestion.value?.attempt;
  if (!attempt) return undefined;
  const { response, sheet, checked } = attempt;
  return homeworkAnswered(scene, {
    response: { ...response, picked: [] },
    sheet: { ...sheet, cuts: [] },
    checked: !checked,
  });
});
