// Handing a lesson out as homework: the students' copy, and a link for each student of a roster.

import { computed, signal } from "@preact/signals";
import { orRefusal, studentsCopy } from "../../engine";
import { openClassroom } from "../../engine/classroom";
import { deflated } from "../../engine/deflated";
import { addressInLinks } from "../browser/address";
import { linkWith } from "../browser/links";
import { dialog } from "../core/overlays";
import { watch } from "../core/tasks";
import { lesson, type OpenLesson } from "./current";
import { textInLink } from "./handingOut";
import { bookmarkOf, textOfLesson } from "./lessons";

/** Whether the open dialog hands out homework. */
export const isAssigning = signal(false);
watch(() => {
  if (dialog.value === null) isAssigning.value = false;
});

export function startAssigning(): void {
  dialog.value = "share";
  isAssigning.value = true;
}

export const hasQuestions = ({ pages }: OpenLesson): boolean => pages.some(({ question }) => question !== null);

const text = computed(() => (isAssigning.value && lesson.value ? textOfLesson(lesson.value.bookmark) : null));
const copy = computed(() => {
  const teachers = text.value;
  return teachers === null ? null : orRefusal(() => studentsCopy(teachers));
});
export const whyNoHomework = computed(() => copy.value?.[1] ?? null);

/** The open lesson, or the students' copy of it. Null if that is wanted and cannot be made. */
export const lessonToHandOut = computed((): OpenLesson | null => {
  const [open, made] = [lesson.value, copy.value];
  if (!open || !made) return open;
  return made[0] === null ? null : { ...open, bookmark: bookmarkOf({ text: made[0], homework: { student: "" } }) };
});

/** As CSV, with the roster's notes. */
export async function linksForRoster(copy: string, file: File, signal: AbortSignal) {
  const room = await openClassroom(signal);
  try {
    const { students, notes } = await room.call("readRoster", new Uint8Array(await file.arrayBuffer()));
    const linkFor = (student: string) =>
      linkWith(addressInLinks(), deflated(textInLink({ text: copy, homework: { student } })));
    const rows = students.map(({ id, name }) => [id, name, linkFor(id)]);
    return { csv: await room.call("writeCsv", [["id", "name", "link"], ...rows]), count: students.length, notes };
  } finally {
    room.close();
  }
}
