// The course's tests, mazes and modules, which stay in this browser.
import { computed, signal } from "@preact/signals";
import type { CourseFile } from "../engine";
import { store, stored } from "./storage";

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
export const courseFiles = signal(storedCourse());

export function keepCourse(files: CourseFile[]): void {
  courseFiles.value = files;
  store("course", JSON.stringify(files));
}

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** Where the course's modules are, with its closing slash. */
export const courseFolder = computed(() => {
  const paths = courseFiles.value.map(({ path }) => path);
  return paths
    .map(folderOf)
    .findLast((folder) => ["util.py", "game.py"].every((name) => paths.includes(folder + name)));
});
