// A reader's response to the question on screen, and its mark.

import { computed } from "@preact/signals";
import type { Scene } from "../../engine";
import { digestOf } from "../../engine/digest";
import { action } from "../core/dispatch";
import { requested } from "../core/state";
import { homeworkAnswered } from "../homework/answering";
import { homeworkQuestion } from "../homework/current";
import { answersSaved } from "../lesson/answers";
import { textOfPage } from "../lesson/lessons";
import { sceneWith } from "../scene/sceneText";
import { afterClicks } from "./asking";
import { askingOf, askingPage, posed, type Quiz, quiz } from "./current";
import { markOf } from "./posing";

type Attempt = NonNullable<Quiz["attempt"]>;
type Response = Attempt["response"];

const BLANK: Response = { picked: [], text: "", alpha: "", beta: "" };
/** A lesson has no more pages. Attempts at questions that have since been edited are the first to go. */
const MOST_ATTEMPTS = 200;

/** It stays the same when the page is moved or one of ours is translated, and changes when the page is edited. */
const pageDigest = computed(() => {
  const [page, bookmark] = [askingPage.value, requested.peek().lesson];
  return page && bookmark && digestOf(bookmark.id ? `${bookmark.id} ${bookmark.page}` : textOfPage(bookmark, page));
});

const attempt = computed(() =>
  homeworkQuestion.value
    ? { ...homeworkQuestion.value.attempt, checked: false }
    : pageDigest.value
      ? requested.value.lesson?.attempts.find(({ question }) => question === pageDigest.value)
      : quiz.value?.attempt,
);

export const response = computed(() => attempt.value?.response ?? BLANK);

const markFor = (given: Response) => posed.value && markOf(askingOf(quiz.peek() as Quiz), given);

export const quizMark = computed(() => (attempt.value?.checked ? markFor(attempt.value.response) : null));

function withAttempt(scene: Scene, response: Response, checked: boolean): Scene {
  const made = { question: pageDigest.value ?? "", response, sheet: sceneWith({}).practice.sheet, checked };
  if (!pageDigest.value || !scene.lesson) return { ...scene, quiz: scene.quiz && { ...scene.quiz, attempt: made } };
  const others = scene.lesson.attempts.filter(({ question }) => question !== made.question);
  return { ...scene, lesson: { ...scene.lesson, attempts: [...others, made].slice(-MOST_ATTEMPTS) } };
}

export const respond = action({ undo: "none", whilePending: false }, ({ scene }, fields: Partial<Response>) => {
  if (!quiz.value) return false;
  const given = { ...response.value, ...fields };
  return homeworkAnswered(scene, { response: given }) ?? { scene: withAttempt(scene, given, false) };
});

/** Picks a move, a leaf or a choice. Where several can be picked, picking one again takes it back. */
export function pick(index: number): void {
  const [question, { picked }] = [posed.value?.question, response.value];
  const allowsSeveral = question?.code === "pruned" || (question?.code === "choice" && question.hasSeveral);
  const others = allowsSeveral ? picked.filter((other) => other !== index) : [];
  respond({ picked: allowsSeveral && picked.includes(index) ? others : [...others, index] });
}

/** A right answer is revealed. After a wrong one the reader may try again. */
export const checkResponse = action({ undo: "none", whilePending: false }, (state) => {
  if (!posed.value) return false;
  const scene = withAttempt(state.scene, response.value, true);
  const documents = pageDigest.value ? answersSaved({ ...state, scene }) : undefined;
  return { scene, documents, ...(markFor(response.value)?.code === "right" && afterClicks(scene, 1)) };
});
