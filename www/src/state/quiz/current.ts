// The question on screen, and how much of its answer shows.

import { computed } from "@preact/signals";
import { orRefusal, type QuizPicture, type Scene } from "../../engine";
import { presenting } from "../browser/preferences";
import { same } from "../core/same";
import { isSearching, session } from "../core/session";
import { requested, requestedMode } from "../core/state";
import { isHomework } from "../homework/current";
import { lesson } from "../lesson/current";
import { type Asking, posedQuiz } from "./posing";

export type Quiz = NonNullable<Scene["quiz"]>;
export type Asked = Pick<Quiz, "ask" | "at">;

export const hasDecision = ({ mode, panel }: Scene): boolean =>
  (mode === "explore" || mode === "compare" || mode === "play") && panel !== "tournament" && panel !== "growth";

export const quiz = computed(() => {
  const scene = requested.value;
  return hasDecision(scene) || (scene.mode === "lessons" && lesson.value?.page.choices.length) ? scene.quiz : null;
});

/** A page of words alone sets its choices among them. Any other question takes the place of the screen. */
export const showsQuiz = computed(() => quiz.value !== null && requestedMode.value !== "lessons");

export const asksTheSame = (a: Asked | null | undefined, b: Asked | null): boolean =>
  Boolean(a && b && a.ask === b.ask && same(a.at, b.at));

/** The lesson's page that asks it, unless it is asked on the spot. */
export const askingPage = computed(() => {
  const open = lesson.value;
  return open?.holds && asksTheSame(open.page.scene.quiz, quiz.value) ? open.page : null;
});

export const isOnTheSpot = computed(() => quiz.value !== null && askingPage.value === null);

export function askingOf({ ask, at }: Asked): Asking {
  const [{ game, main }, page, scene] = [session.peek(), askingPage.peek(), requested.peek()];
  const quiz = { ask, at, revealed: false, why: 0, attempt: null };
  return {
    game,
    search: main,
    scene: { ...scene, quiz, view: (page?.scene ?? scene).view },
    choices: page?.choices ?? [],
  };
}

/** Compared as text, so that neither a click nor a keystroke poses the question again. */
const asked = computed(() => quiz.value && JSON.stringify([quiz.value.ask, quiz.value.at, requested.value.unknown]));
const search = computed(() => (isSearching.value ? null : session.value.main));

const outcome = computed(() => {
  const [question] = [asked.value, askingPage.value];
  return question && search.value ? orRefusal(() => posedQuiz(askingOf(quiz.peek() as Quiz))) : [null, null];
});

export const posed = computed(() => outcome.value[0] as ReturnType<typeof posedQuiz> | null);
/** Why it cannot be asked. */
export const quizProblem = computed(() => outcome.value[1] as ReturnType<typeof orRefusal>[1]);

export const stage = computed((): "hidden" | "revealed" | "explained" | null => {
  if (!quiz.value) return null;
  return !quiz.value.revealed ? "hidden" : quiz.value.why > 0 && posed.value?.why.length ? "explained" : "revealed";
});

export const quizPicture = computed((): QuizPicture | null => {
  const [pictures, now, { view }] = [posed.value?.pictures, stage.value, requested.value];
  if (!now) return null;
  if (!pictures) return { view: { step: 0 }, style: { hidesSearch: true, sheet: {}, omitsBlanks: true } };
  if (now === "explained") return { view, style: pictures.explained };
  return { view: { ...view, step: pictures[now].view.step }, style: pictures[now].style };
});

/** Whether nothing of the search is drawn. */
export const hidesSearch = computed(() => Boolean(quizPicture.value?.style.hidesSearch));

/** A reader has a button that shows a lesson's answer, and must not see it by just going on. */
export const awaitsReader = computed(
  () => stage.value === "hidden" && !presenting.value && !isOnTheSpot.value && !isHomework.value,
);
