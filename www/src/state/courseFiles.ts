// The course's tests and mazes, which stay in this browser.
import { signal } from "@preact/signals";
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
