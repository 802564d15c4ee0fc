// The course's tests, mazes and modules, which stay in this browser.

import { computed, signal } from "@preact/signals";
import type { CourseFile } from "../../engine";
import { setStored, stored } from "../browser/storage";
import { submission } from "../core/state";

function storedCourse(): CourseFile[] {
  try {
    return JSON.parse(stored("course") ?? "[]").map(({ path, text }: CourseFile) => ({
      path: `${path}`,
      text: `${text}`,
    }));
  } catch {
    return [];
  }
}

/** The course's files are not ours to pass on, so they stay out of scenes and links. */
const ownCourse = signal(storedCourse());
/** What a class is scored with. Only the teacher's choice at the table sets it, so a student's folder never can. */
export const classCourse = signal<CourseFile[]>([]);
export const courseFiles = computed(() => (submission.value ? classCourse : ownCourse).value);

export function keepCourse(files: CourseFile[]): void {
  ownCourse.value = files;
  setStored("course", JSON.stringify(files));
}

const withinFolder = (path: string): string => path.slice(path.indexOf("/") + 1);
const endsIn = (path: string, end: string): boolean => `/${path}`.endsWith(`/${end}`);

/** A file is chosen again with a folder above or below the last one, or with a copy of it under another name. */
function isSameFile(a: string, b: string): boolean {
  // The questions' folders have tests of the same names.
  const isTelling = withinFolder(a).includes("/") || !/\.(test|solution)$/.test(a);
  return endsIn(a, b) || endsIn(b, a) || (isTelling && withinFolder(a) === withinFolder(b));
}

export function addCourseFiles(files: CourseFile[]): void {
  const known = ownCourse.value;
  // The longer path says where the file stands among the others.
  const pathOf = (path: string) => known.find((old) => endsIn(old.path, path))?.path ?? path;
  keepCourse([
    ...known.filter((old) => !files.some(({ path }) => isSameFile(old.path, path))),
    ...files.map(({ path, text }) => ({ path: pathOf(path), text })),
  ]);
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const fileOf = (path: string): string => path.slice(folderOf(path).length);

/** For a file of pacai's package, the folder that holds the package. */
export const abovePacai = (path: string): string | undefined => /^(.*\/|)pacai\/.*\.py$/.exec(path)?.[1];

/** Where the course's modules are, with its closing slash. */
export function modulesFolder(files: CourseFile[]): string | undefined {
  const paths = files.map(({ path }) => path);
  const hasModules = (folder: string) => ["util.py", "game.py"].every((name) => paths.includes(folder + name));
  return paths
    .map((path) => abovePacai(path) ?? folderOf(path))
    .findLast((folder) => hasModules(folder) || paths.includes(`${folder}pacai/__init__.py`));
}

export const courseFolder = computed(() => modulesFolder(courseFiles.value));
