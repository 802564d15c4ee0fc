// The homework that is open: its student, its questions, and how far they have got with each.

import { computed } from "@preact/signals";
import { type Completion, completionOf, orRefusal } from "../../engine";
import { same } from "../core/same";
import { requested } from "../core/state";
import { type Attempt, type Bookmark, lessonOrNull, type Page } from "../lesson/lessons";
import { sceneWith } from "../scene/sceneText";

export const homework = computed(() => (requested.value.lesson?.homework ? requested.value.lesson : null));

export const isHomework = computed(() => homework.value !== null);

/** It is empty until the id has been typed. */
export const student = computed(() => homework.value?.homework?.student ?? "");

export function attemptAt({ attempts }: Bookmark, question: string): Attempt {
  const response = { picked: [], text: "", alpha: "", beta: "" };
  const given = attempts.find((attempt) => attempt.question === question);
  return given ?? { question, response, sheet: sceneWith({}).practice.sheet, checked: false };
}

export interface HomeworkQuestion {
  page: Page;
  /** Its place among the pages, from 0. */
  index: number;
  attempt: Attempt;
  completion: Completion;
}

/** A keystroke changes one answer, so the others need not be read again. */
const lastRead = new WeakMap<Page, HomeworkQuestion>();

export function questionsIn(bookmark: Bookmark): HomeworkQuestion[] {
  return (lessonOrNull(bookmark)?.pages ?? []).flatMap((page, index) => {
    if (!page.question) return [];
    const [attempt, last] = [attemptAt(bookmark, page.question), lastRead.get(page)];
    if (last && same(last.attempt, attempt)) return last;
    // A question whose game is refused cannot be answered either.
    const completion: Completion = orRefusal(() => completionOf(page.scene, attempt))[0] ?? { code: "blank" };
    const question = { page, index, attempt, completion };
    lastRead.set(page, question);
    return question;
  });
}

export const isBegun = ({ completion }: HomeworkQuestion): boolean => completion.code !== "blank";

export const homeworkQuestions = computed(() => (homework.value ? questionsIn(homework.value) : []));

/** The one on screen. */
export const homeworkQuestion = computed(() =>
  homeworkQuestions.value.find(({ index }) => index === homework.value?.page),
);

export const isAtHomeworkQuestion = computed(() => homeworkQuestion.value !== undefined);

/** The page after the lesson's last, on which it is handed in. */
export const handInPage = computed(() => (homework.value && lessonOrNull(homework.value)?.pages.length) ?? 0);
