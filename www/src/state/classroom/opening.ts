// Bringing a class's files, and adding to them later.

import { batch, signal } from "@preact/signals";
import type { HandIn } from "../../engine";
import type { TaskControl } from "../../engine/background";
import { type Classroom, callClassroom, openClassroom } from "../../engine/classroom";
import type { InboxListing } from "../../python/messages";
import { t } from "../../words";
import { wordRefusal } from "../../words/problems";
import type { Dropped, Picked } from "../browser/dropping";
import { embedded } from "../browser/storage";
import { notice, reportIn } from "../core/notice";
import { classView } from "../core/state";
import { Task } from "../core/tasks";
import { classCourse } from "../course/courseFiles";
import { openCode } from "../course/debugging";
import { lessonIn } from "../lesson/typedText";
import { classroom, type HomeworkClass, type Opened, type PythonClass, roster } from "./current";
import { answersTo, broughtAlong, chosenLesson } from "./homework";
import { judgeRest, judging } from "./python";
import { resetTable } from "./table";
import { forgetViews, showTable } from "./views";

type Kind = (HomeworkClass | PythonClass)["kind"];

export const opening = new Task();

/** What has been brought while there is a table, and may be meant for it or to replace it. */
export const undecided = signal<{ files: Dropped[]; canBeAdded: boolean } | null>(null);

/** Whichever more of the senders have sent. It is nothing if none has sent either. */
async function kindOf(room: Classroom, { senders }: InboxListing, handIns: HandIn[]): Promise<Kind | undefined> {
  let withCode = 0;
  for (let index = 0; withCode <= handIns.length && senders.length - index + withCode > handIns.length; index++)
    if ((await room.call("chooseCode", index)).versions.length > 0) withCode++;
  return withCode > handIns.length ? "python" : handIns.length > 0 ? "homework" : undefined;
}

type Read = Opened & { handIns: HandIn[]; kind: Kind | undefined };

/** The caller closes its room, unless the job is aborted first. */
async function read(files: Dropped[], { signal }: TaskControl): Promise<Read> {
  const life = new AbortController();
  const end = () => life.abort();
  signal.addEventListener("abort", end);
  const room = await openClassroom(life.signal);
  const inbox = await room.call("openInbox", files);
  const handIns = await room.call("handInsIn");
  const kind = await kindOf(room, inbox, handIns);
  signal.removeEventListener("abort", end);
  return { files, room, inbox, handIns, kind };
}

const topOf = ({ path }: Dropped): string => path.split("/")[0] as string;

/** Late work often has the name of earlier work, and is then numbered as a download would be. */
function joined(old: Dropped[], added: Dropped[]): Dropped[] {
  const taken = new Set(old.map(topOf));
  const renamed = (one: Dropped) => {
    let top = topOf(one);
    for (let copy = 2; taken.has(top); copy++) top = topOf(one).replace(/(\.\w+)?$/, ` (${copy})$1`);
    return { ...one, path: top + one.path.slice(topOf(one).length), batch: old.length };
  };
  return [...old, ...added.map(renamed)];
}

export function closeClass(): void {
  batch(() => {
    opening.cancel();
    judging.cancel();
    classroom.value?.room.close();
    classroom.value = null;
    chosenLesson.value = roster.value = undefined;
    classCourse.value = [];
    forgetViews();
    resetTable();
  });
}

function show({ handIns, kind = "python", ...opened }: Read): void {
  judging.cancel();
  const old = classroom.value;
  if ((old?.kind ?? kind) === "homework") {
    classroom.value = { ...opened, kind: "homework", handIns };
  } else {
    // Later deliveries follow the earlier ones, whose results stand.
    const results = opened.inbox.paths.map((_, index) => (old?.kind === "python" && old.results[index]) || null);
    classroom.value = { ...opened, kind: "python", results };
    judgeRest();
  }
  old?.room.close();
}

/** What is being added, so that a second drop does not take the place of the first. */
let adding: Dropped[] = [];

function start(files: Dropped[], onRead: (read: Read) => void): void {
  const alone = new Set(files.map(topOf)).size === 1 ? topOf(files[0] as Dropped) : undefined;
  adding = [];
  opening.start(
    (control) => read(files, control),
    onRead,
    (error) => reportIn(alone, error),
  );
}

export function addToClass(added: Dropped[]): void {
  const files = joined((opening.progress.value !== null && adding[0] && adding) || classroom.value?.files || [], added);
  undecided.value = null;
  start(files, (all) => {
    const more = all.inbox.senders.length - (classroom.value?.inbox.senders.length ?? 0);
    if (classroom.value) notice.value = { text: () => t.classroom.added(more) };
    show(all);
  });
  adding = files;
}

/** The roster and the course's folder stay, since it is likely to be the same class. */
export function replaceClass(files: Dropped[]): void {
  undecided.value = null;
  start(files, (all) => {
    const kept = [roster.value, classCourse.value] as const;
    closeClass();
    [roster.value, classCourse.value] = kept;
    show(all);
  });
}

/** Without a table to add to, one student's zip opens as their code, and `asFolder` takes their folder. */
export function openClass(files: Dropped[], asFolder?: () => void): void {
  if (embedded) {
    notice.value = { text: () => t.classroom.notInEmbed, error: true };
    return;
  }
  const wasAtClass = classView.value !== null;
  const isBusy = opening.progress.value !== null && adding.length > 0;
  showTable();
  if (isBusy) {
    addToClass(files);
    return;
  }
  start(files, async (found) => {
    const { inbox, kind, room } = found;
    const open = classroom.value;
    const isOneStudents = !inbox.isClass && kind === "python" && !wasAtClass;
    if (!open && !isOneStudents) return show(found);
    const { versions = [] } = isOneStudents && !asFolder ? await room.call("chooseCode", 0) : {};
    room.close();
    const canBeAdded = !kind || kind === open?.kind;
    if (isOneStudents) (asFolder ?? openCode.with(versions[0]?.code ?? ""))();
    else if (canBeAdded && !(inbox.isClass && files.some(({ path }) => /\/|\.zip$/i.test(path)))) addToClass(files);
    else undecided.value = { files, canBeAdded };
  });
  adding = classroom.value ? joined(classroom.value.files, files) : files;
}

const readingRoster = new Task();

export function addRoster({ path, file }: Picked): void {
  readingRoster.start(
    async ({ signal }) => callClassroom(signal, "readRoster", new Uint8Array(await file.arrayBuffer())),
    (read) => {
      roster.value = read;
    },
    (error) => reportIn(path, error),
  );
}

export function addLesson(text: string): void {
  const open = classroom.value;
  const pages = lessonIn(text)?.pages ?? [];
  const faulty = pages.findIndex(({ problem }) => problem);
  const problem = pages[faulty]?.problem;
  if (problem) notice.value = { text: () => t.lessons.onPage(faulty + 1, wordRefusal(problem)), error: true };
  else if (open?.kind !== "homework" || opening.progress.value !== null) broughtAlong.value = [{ text }];
  else if (answersTo(text, open.handIns) === 0) notice.value = { text: () => t.classroom.otherLesson, error: true };
  else {
    chosenLesson.value = { text };
    notice.value = null;
  }
}
