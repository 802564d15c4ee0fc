// Marked sheets as files to give back. Each holds one student's work, and no script.

import { strToU8, Zip, ZipDeflate } from "fflate";
import { render, type VNode } from "preact";
import type { HandIn, MarkedHandIn } from "../../engine";
import { runInWorker, type TaskControl } from "../../engine/background";
import styles from "../../styles/marked.css?inline";
import { t } from "../../words";
import { language } from "../../words/language";
import { download, fileNameOf } from "../download";
import { PrintJob } from "../print/job";
import { markedPaper, type Returned } from "./markedPaper";

/** Hand-ins are marked again this many at a time, so that memory does not grow with the class. */
const BATCH = 50;
const LONGEST_NAME = 60;
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const nameOf = ({ handIn, name }: Returned): string =>
  fileNameOf([...`${handIn.student} ${name}`.replace(/^\.+/, "_")].slice(0, LONGEST_NAME).join(""));

function htmlOf(paper: VNode, student: Returned): string {
  const holder = document.createElement("div");
  render(paper, holder);
  const title = Object.assign(document.createElement("title"), { textContent: nameOf(student) }).outerHTML;
  return `<!doctype html>
<html lang="${language.value}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${title}
<style>${styles}</style>
${holder.innerHTML}
`;
}

export const downloadMarkedSheet = (paper: VNode, student: Returned): void =>
  download(`${nameOf(student)}.html`, htmlOf(paper, student), "text/html");

/** Hands each student's paper to `take` as it is made. */
export async function makePapers(
  students: Returned[],
  { signal, onProgress }: TaskControl,
  take: (paper: VNode, student: Returned) => void,
): Promise<void> {
  const job = new PrintJob(signal, false, () => {});
  try {
    let marked: MarkedHandIn[] = [];
    for (const [index, student] of students.entries()) {
      if (index % BATCH === 0) {
        const handIns = students.slice(index, index + BATCH).map(({ handIn }) => handIn);
        marked = await runInWorker("markHandIns", [student.lesson, handIns], { signal });
      }
      take(await markedPaper(job, student, marked[index % BATCH] as MarkedHandIn), student);
      onProgress?.(index + 1);
    }
  } finally {
    job.free();
  }
}

const UNIX = 3;
const READABLE = 0o644;

/** One zip, with a file for each hand-in. Progress is the number that are made. */
export async function downloadMarkedSheets(
  lesson: string,
  rows: { who: { name: string }; handIn: HandIn | null }[],
  control: TaskControl,
): Promise<void> {
  const students = rows.flatMap(({ who: { name }, handIn }) => (handIn ? [{ lesson, handIn, name }] : []));
  const [parts, taken] = [[] as BlobPart[], new Set<string>()];
  const zip = new Zip((_, part) => parts.push(part as BlobPart));
  await makePapers(students, control, (paper, student) => {
    // Two files whose names differ only in case would be one on most disks.
    let name = nameOf(student);
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${nameOf(student)} (${copy})`;
    taken.add(name.toLowerCase());
    const file = new ZipDeflate(`${name}.html`);
    // Under DOS, which is the default, `unzip` would misread a Chinese name.
    zip.add(Object.assign(file, { os: UNIX, attrs: READABLE << 16 }));
    file.push(strToU8(htmlOf(paper, student)), true);
  });
  zip.end();
  download(`${t.marks.sheets}.zip`, new Blob(parts), "application/zip");
}
