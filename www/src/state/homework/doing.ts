// Starting homework under an id, moving about in it, handing it in, and leaving it.

import { computed, signal } from "@preact/signals";
import { type Refusal, studentId, writeHandIn } from "../../engine";
import { t } from "../../words";
import { presenting } from "../browser/preferences";
import { action } from "../core/dispatch";
import { notice } from "../core/notice";
import { dialog } from "../core/overlays";
import { requestedMode, state } from "../core/state";
import { watch } from "../core/tasks";
import { type Bookmark, lessonAt } from "../lesson/lessons";
import { atPage } from "../lesson/opening";
import { printout } from "../print/printout";
import { goHome } from "../scene/frontPage";
import { handInPage, homework, homeworkQuestions, isAtHomeworkQuestion, isBegun, isHomework, student } from "./current";
import { isBehindStore } from "./stored";

export const isChangingId = signal(false);

/** Why the id that was typed cannot be one. */
export const idRefusal = signal<Refusal | null>(null);

/** The screens that only homework has. Its other pages are drawn as any lesson's are. */
export const homeworkScreen = computed(() => {
  if (!homework.value) return null;
  if (!student.value || isChangingId.value) return "id";
  if (homework.value.page >= handInPage.value) return "handIn";
  return isAtHomeworkQuestion.value && requestedMode.value === "practice" ? "sheet" : null;
});

export function closeIdForm(): void {
  isChangingId.value = false;
  idRefusal.value = null;
}

/** The screen that asks for the id has shown the title already. */
function firstPageOf(bookmark: Bookmark): number {
  const [first] = lessonAt(bookmark).pages;
  return bookmark.page || Number(first?.isTitlePage && first.words.length === 0);
}

export const startHomework = action(
  {
    undo: "none",
    whilePending: true,
    onRefusal(refusal) {
      idRefusal.value = refusal;
    },
  },
  (state, typed: string) =>
    homework.value !== null && {
      ...atPage(state, {
        ...homework.value,
        page: firstPageOf(homework.value),
        homework: { student: studentId(typed) },
      }),
      after: closeIdForm,
    },
);

export const goToHomeworkPage = action(
  { undo: "none", whilePending: true },
  (state, page: number) => homework.value !== null && atPage(state, { ...homework.value, page }),
);

export function leaveHomework(): void {
  goHome();
  notice.value = { text: () => t.homework.left };
}

export const handInText = computed(() =>
  writeHandIn({
    student: student.value,
    answers: homeworkQuestions.value.filter(isBegun).map(({ attempt }) => attempt),
  }),
);

/** The lock brings the answers up to date. */
const takeUpAnswers = action({ undo: "none", whilePending: true }, ({ scene }) => ({ scene }));

watch(() => isBehindStore(state.value) && takeUpAnswers());

// These are no part of the scene, and most of them could show a solution.
watch(() => {
  if (!isHomework.value) return closeIdForm();
  if (presenting.value) presenting.value = false;
  if (printout.value) printout.value = null;
  if (dialog.value && dialog.value !== "openInFull") dialog.value = null;
});
