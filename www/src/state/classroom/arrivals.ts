// Telling a class's files from one student's or the course's, without loading python.js.

import { holdsHandIn } from "../../engine";
import type { Dropped } from "../browser/dropping";
import { isCode } from "../course/code";

/** A hand-in or an agent shows within this much of its file. */
const BYTES_READ = 200_000;

/** CS188, pacai and CS221 each have a name for it. */
export const isTheStudents = ({ path }: { path: string }): boolean =>
  /(^|\/)(multi(Agents|_agents)|student\/multiagents|submission)\.py$/.test(path);

export const isRoster = ({ path }: Dropped): boolean => /\.(csv|tsv|xlsx?)$/i.test(path);

const isArchive = ({ path }: Dropped): boolean => /\.(zip|rar|7z|tgz|tar\.gz)$/i.test(path);

/** The course's tests or its framework, with no more than one student's work. */
const isTheCourse = (files: Dropped[]): boolean =>
  files.filter((one) => isTheStudents(one) || isArchive(one)).length <= 1 &&
  files.some(({ path }) => /\.(test|solution)$|(^|\/)(pacman|game)\.py$/.test(path));

/** `agents` is how many files of Python it takes. */
export async function holdsClassWork(
  files: Dropped[],
  decoded: (file: Blob) => Promise<string>,
  agents: number,
): Promise<boolean> {
  if (isTheCourse(files)) return false;
  if (files.some(isArchive) || files.filter(isTheStudents).length >= agents) return true;
  let found = 0;
  for (const { path, file } of files) {
    // A file that cannot be read is reported by whatever opens it next.
    const text = file ? await decoded(file.slice(0, BYTES_READ)).catch(() => "") : "";
    if (holdsHandIn(text) || (/\.(py|ipynb)$/i.test(path) && isCode(text) && ++found >= agents)) return true;
  }
  return false;
}
