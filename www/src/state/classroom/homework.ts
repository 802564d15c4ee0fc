// A class's hand-ins: finding the lesson that they answer, and marking them against it.

import { computed, signal } from "@preact/signals";
import { answersMatched, type HandIn, orRefusal, studentsCopy } from "../../engine";
import { runInWorker } from "../../engine/background";
import { LECTURE } from "../../lessons/groups";
import { derived, Task, watch } from "../core/tasks";
import { textOf } from "../documents/document";
import { documentById, documentsOf } from "../documents/store";
import { place } from "../lesson/leaving";
import { bookmarkOf, textOfLesson } from "../lesson/lessons";
import { classroom, roster } from "./current";
import { showsClass } from "./views";

/** Enough to tell one lesson from another, even if some hand-ins are of other homework. */
const SAMPLE = 12;

export interface TeachersLesson {
  text: string;
  /** The id of its document, if it is the teacher's own. */
  id?: string;
}

export const chosenLesson = signal<TeachersLesson | undefined>(undefined);

/** A lesson that came with the hand-ins, or before them, and so is yet to be tried on them. */
export const broughtAlong = signal<TeachersLesson[]>([]);

/** A correction of the teacher's own lesson marks the class again. */
export const lessonText = computed(() => textOf(documentById(chosenLesson.value?.id)) || chosenLesson.value?.text);

export function answersTo(text: string, handIns: HandIn[]): number {
  const stride = Math.ceil(handIns.length / SAMPLE);
  const sample = handIns.filter((_, index) => index % stride === 0);
  return answersMatched(text, sample);
}

/** In the order of preference. The teacher's own have the latest first. */
function lessonsAtHand(): TeachersLesson[] {
  const own = documentsOf("lesson").map((document) => ({ text: textOf(document), id: document.id }));
  const seen = place.value?.bookmark;
  const text = seen && !seen.homework && textOfLesson(seen);
  const open = text ? [own.find((one) => one.text === text) ?? { text }] : [];
  return [...broughtAlong.value, ...open, ...own, { text: textOfLesson(bookmarkOf({ id: LECTURE })) }];
}

/** Of two that fit alike, one that has more than a students' copy is the teacher's. */
function lessonAnswered(handIns: HandIn[]): TeachersLesson | undefined {
  const isBare = ({ text }: TeachersLesson) => orRefusal(() => studentsCopy(text))[0] === text;
  return lessonsAtHand()
    .map((lesson) => ({ lesson, answers: answersTo(lesson.text, handIns) }))
    .filter(({ answers }) => answers > 0)
    .sort((a, b) => b.answers - a.answers || +isBare(a.lesson) - +isBare(b.lesson))[0]?.lesson;
}

watch(() => {
  const open = classroom.value;
  if (open?.kind !== "homework" || !showsClass.value || chosenLesson.value) return;
  chosenLesson.value = lessonAnswered(open.handIns);
  if (chosenLesson.value) broughtAlong.value = [];
});

/** The teacher may be typing in the lesson. */
const DELAY_MILLISECONDS = 200;

export const marking = derived(
  () => {
    const [open, text] = [classroom.value, lessonText.value];
    return open?.kind === "homework" && text ? { handIns: open.handIns, text } : undefined;
  },
  ({ text, handIns }, control) => runInWorker("markClass", [text, handIns], control),
  DELAY_MILLISECONDS,
);

/** The marks get their names afterwards, so that a roster does not have everyone marked again. */
const naming = derived(
  () => {
    const [room, marks] = [classroom.value?.room, marking.outcome.value.value];
    return room && marks && { room, marks, roster: roster.value };
  },
  ({ room, marks, roster }) => room.call("gradebook", marks, roster),
);

export const grading = computed(() => (marking.outcome.value.value ? naming : marking).outcome.value);

export const gradebook = computed(() => naming.outcome.value.value);

export const writingSheets = new Task();
