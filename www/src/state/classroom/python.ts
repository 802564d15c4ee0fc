// Judging a class's Python. Only `judgeRest` runs any.

import { computed, signal } from "@preact/signals";
import { judgeClass } from "../../engine/pool";
import type { CodeRow, CodeTable } from "../../python/messages";
import { Task, watch } from "../core/tasks";
import { classCourse, modulesFolder } from "../course/courseFiles";
import { classroom, roster } from "./current";

/** Rows that finish closer together than this are shown together. */
const BATCH_MILLISECONDS = 250;

export const judging = new Task();

const submissions = computed(() => (classroom.value?.kind === "python" ? classroom.value : undefined));

/** The deliveries that have no result yet. */
export const waiting = computed(() => submissions.value?.results.flatMap((row, index) => (row ? [] : index)) ?? []);

export function judgeRest(): void {
  const open = submissions.value;
  if (!open) return;
  const course = { files: classCourse.value, folder: modulesFolder(classCourse.value), python2: false };
  const results = [...open.results];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const show = () => {
    timer = void clearTimeout(timer);
    if (submissions.peek()?.room === open.room) classroom.value = { ...open, results: [...results] };
  };
  const onRow = (delivery: number, row: CodeRow) => {
    results[delivery] = row;
    timer ??= setTimeout(show, BATCH_MILLISECONDS);
  };
  judging.start(
    ({ signal }) => {
      // A run that ends in any way keeps what it has found.
      signal.addEventListener("abort", show);
      return judgeClass(open.room, waiting.value, course, { signal, onRow });
    },
    () => {},
  );
}

/** Every verdict and score may depend on the course's files. */
export function judgeAgain(): void {
  judging.cancel();
  const open = submissions.value;
  if (open) classroom.value = { ...open, results: open.results.map(() => null) };
  judgeRest();
}

/** The table of the latest results, with those results. */
export const judged = signal<(CodeTable & { results: (CodeRow | null)[] }) | undefined>(undefined);

const tabulating = new Task();

watch(() => {
  const [open, names] = [submissions.value, roster.value];
  if (!open) {
    judged.value = undefined;
    return;
  }
  const show = (table: CodeTable) => {
    judged.value = { ...table, results: open.results };
  };
  tabulating.start(() => open.room.call("codeTable", open.results, names), show);
  return tabulating.cancel;
});
