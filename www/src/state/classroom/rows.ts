// The table that shows, and opening one of its rows.

import { computed, signal } from "@preact/signals";
import { t } from "../../words";
import { notice } from "../core/notice";
import { classView } from "../core/state";
import { Task, watch } from "../core/tasks";
import { newCodeDocument } from "../course/code";
import { classCourse } from "../course/courseFiles";
import { classroom } from "./current";
import { gradebook, lessonText } from "./homework";
import { homeworkTable, keysOf } from "./homeworkTable";
import { judged } from "./python";
import { pythonTable } from "./pythonTable";
import { lastOpened, shownOf, type Table } from "./table";
import { showClass } from "./views";

/** The zip or folder that the class first came in. */
const nameOfSubmissions = computed(() => /^[^/]+(?=\/)|.+\.zip$/i.exec(classroom.value?.files[0]?.path ?? "")?.[0]);

export const table = computed((): Table | undefined => {
  if (gradebook.value) return homeworkTable(gradebook.value, lessonText.value as string);
  return judged.value && pythonTable(judged.value, nameOfSubmissions.value, classCourse.value[0]?.path.split("/")[0]);
});

export const shownRows = computed(() => (table.value ? shownOf(table.value) : []));

/** What the marked sheet that is open is made of. */
export const shownSheet = computed(() => {
  const [view, book, lesson] = [classView.value, gradebook.value, lessonText.value];
  const row = view?.shows === "sheet" ? book?.rows[keysOf(book).indexOf(view.row)] : undefined;
  return row?.handIn && lesson ? { lesson, handIn: row.handIn, name: row.who.name } : undefined;
});

const reading = new Task();

// The teacher has gone elsewhere meanwhile.
watch(() => classView.value && reading.cancel);

export function openRow(row: string): void {
  const open = classroom.value;
  lastOpened.value = row;
  if (open?.kind !== "python") {
    showClass({ shows: "sheet", row });
    return;
  }
  const [delivery = 0, version = 0] = row.split("/").map(Number);
  reading.start(
    () => open.room.call("chooseCode", delivery),
    ({ versions }) => {
      const own = versions[version];
      if (own) showClass({ shows: "code", row, document: newCodeDocument(own.code), modules: own.modules });
      else notice.value = { text: () => t.frame.unreadable, error: true };
    },
  );
}

/** The CSV that was last downloaded. */
export const savedCsv = signal<string | undefined>(undefined);

const isUnsaved = computed(() => classroom.value !== null && (!table.value || table.value.csv !== savedCsv.value));

watch(() => {
  if (!isUnsaved.value) return;
  const warn = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", warn);
  return () => removeEventListener("beforeunload", warn);
});
