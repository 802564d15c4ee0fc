// Whatever is picked, dropped or pasted.
import { signal } from "@preact/signals";
import type { CourseFile, Kind, Refusal } from "../engine";
import {
  checkSize,
  cleanText,
  decodePython,
  isCourseFile,
  isRefusal,
  kindOf,
  orRefusal,
  readGrid,
  readPython,
} from "../engine";
import { t } from "../words";
import { courseFiles, folderOf, keepCourse } from "./courseFiles";
import { isCode, offerCode, openCode, runWithCourse } from "./debugging";
import { droppedFiles, holdsFolder, type Picked } from "./dropping";
import { showsCode } from "./findings";
import { holdsScene, sceneInLink, sceneToVisit } from "./links";
import { withLog } from "./logs";
import { attempt, notice, wordFileFailure } from "./notice";
import { dialog } from "./overlays";
import { openSource, workOf } from "./scenes";
import { open } from "./screen";
import { requested, show, withReadingNotice } from "./session";
import type { CodeFile } from "./work/code";
import { isWorkText, loadWork } from "./work/file";
import { writePiece } from "./work/holding";
import type { WorkKind } from "./work/kinds";

type ReadFile = CourseFile & Pick<CodeFile, "bytes">;

/** What the last file of saved work added. */
export const loaded = signal<ReturnType<typeof loadWork> | null>(null);

export function openWork(text: string): void {
  loaded.value = loadWork(text);
  dialog.value = "myWork";
}

/** Gives the kind of work that the text is, unless it is only visited. */
function openText(text: string): WorkKind | undefined {
  const kind = holdsScene(text) && !/\s/.test(text.trim()) ? "link" : kindOf(text);
  if (kind === "link") open(sceneInLink(text), { isForeign: true });
  else if (isWorkText(text)) openWork(text);
  else if (kind === "scene") open(sceneToVisit(text), { isForeign: true });
  else if (kind === "python") openCode(text);
  else if (kind === "log") {
    open(withLog(text));
    return "log";
  } else {
    openOrMend(text, kind);
    // The course's tests are not the user's work.
    return kind === "test" ? undefined : workOf(text);
  }
}

/** A tree, a maze or a log that someone brings along joins their work, once. */
function takeIn(text: string, name?: string): void {
  const [kind, refusal] = orRefusal(() => openText(text));
  if (refusal) throw lackOfAgents(text, name) ?? refusal;
  if (kind) writePiece(kind, requested.value, { name });
}

/** Python that holds no game was meant for the debugger, and is told which class it lacks. */
function lackOfAgents(text: string, name = ""): Refusal | null {
  const refusal = orRefusal(() => readPython(text))[1];
  const isPython = refusal?.cause.code === "noAgentClass" && (refusal.cause.nearest || /\.(py|ipynb)$/.test(name));
  return isPython ? refusal : null;
}

function openOrMend(text: string, kind: Kind): void {
  const [, refusal] = orRefusal(() => openSource(text));
  if (!refusal) return;
  if (kind !== "maze" || !["noPacman", "severalPacmen"].includes(refusal.cause.code)) throw refusal;
  const drafts = { ...requested.value.drafts, maze: readGrid(text) };
  open({ ...requested.value, mode: "lab", panel: "editor", drafts, lesson: null });
}

/** Unlike `File.text`, this heeds a UTF-16 byte-order mark. It is the decoding that the command does. */
export const decoded = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** Python is not cleaned, and comes with its `bytes`, since the student must get them back. */
async function read({ path, file }: Picked, isOpened: boolean): Promise<ReadFile> {
  checkSize(file.size);
  const text = await decoded(file);
  if (isOpened ? isCode(text) : path.endsWith(".py")) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return { path, text: decodePython(bytes), bytes };
  }
  return { path, text: cleanText(text) };
}

/** A notebook's code is downloaded as plain Python. */
const codeFileOf = ({ path, text, bytes }: ReadFile): CodeFile => ({
  name: path.slice(folderOf(path).length),
  bytes: text.trimStart().startsWith("{") ? undefined : bytes,
});

const isTheStudents = ({ path }: { path: string }): boolean => /(^|\/)multi(Agents|_agents)\.py$/.test(path);

/** Of the Python in a folder, only what stands beside the student's file or the course's tests is the course's. */
function ofTheCourse(picked: Picked[]): Picked[] {
  const marks = picked.filter(
    (one) => isTheStudents(one) || /multiagent(TestClasses|_test_classes)\.py$/.test(one.path),
  );
  const folders = new Set(marks.map(({ path }) => folderOf(path)));
  return picked.filter(({ path }) => isCourseFile(path) && (!path.endsWith(".py") || folders.has(folderOf(path))));
}

function showCourse(): void {
  const now = requested.value;
  attempt(() => show({ ...now, mode: "autograder", panel: showsCode(now) ? "python" : null, lesson: null }));
}

/** An ambiguous text opens once one of its readings is chosen. A pasted one has no `path`. */
function reportInFile(path: string | undefined, error: unknown): void {
  const cause = wordFileFailure(error);
  const readings = isRefusal(error) ? error.readings : undefined;
  const choice = readings && { readings, take: (source: string) => takeInOrReport(source, path) };
  notice.value = { text: () => (path ? `${path}: ${cause()}` : cause()), error: true, choice };
}

function takeInOrReport(text: string, path?: string): void {
  const refuse = (refusal: Refusal) => reportInFile(path, refusal);
  withReadingNotice(text, () => takeIn(text, path), refuse);
}

function addToCourse(files: ReadFile[]): void {
  const paths = new Set(files.map(({ path }) => path));
  keepCourse([
    ...courseFiles.value.filter(({ path }) => !paths.has(path)),
    ...files.filter((file) => !isTheStudents(file)).map(({ path, text }) => ({ path, text })),
  ]);
}

async function openFile(one: Picked): Promise<void> {
  const refuse = (error: unknown) => reportInFile(one.path, error);
  const file = await read(one, true).catch(refuse);
  if (!file) return;
  const take = () => {
    if (file.bytes) openCode(file.text, codeFileOf(file));
    else takeIn(file.text, file.path);
    if (file.path.endsWith(".test")) addToCourse([file]);
  };
  withReadingNotice(file.text, take, refuse);
}

/** One file opens; several are taken as the course's. */
export async function openFiles(picked: Picked[]): Promise<void> {
  const [first] = picked;
  if (picked.length === 1 && first && !/\/|\.solution$/.test(first.path)) return openFile(first);
  const files: ReadFile[] = [];
  for (const one of ofTheCourse(picked)) {
    const file = await read(one, false).catch((error) => reportInFile(one.path, error));
    if (file) files.push(file);
  }
  if (files.length === 0) notice.value = { text: () => t.noCourseFiles, error: true };
  addToCourse(files);
  if (files.length > 0) {
    showCourse();
    runWithCourse();
  }
  const own = files.find(isTheStudents);
  if (own) attempt(() => offerCode(own.text, codeFileOf(own)));
}

export const picked = (files: Iterable<File>): Picked[] =>
  Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));

export function openTransfer(data: DataTransfer): void {
  const unreadable = () => {
    showCourse();
    notice.value = { text: () => t.folderUnreadable, error: true };
  };
  const text = data.getData("text/plain");
  if (holdsFolder(data)) droppedFiles(data).then(openFiles, unreadable);
  else if (data.files.length > 0) openFiles(picked(data.files));
  else takeInOrReport(text);
}
