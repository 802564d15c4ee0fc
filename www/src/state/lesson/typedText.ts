// A lesson's text as it is typed, which is without its pictures.

import { joinLesson, splitLesson } from "../../engine";
import { bookmarkOf, type Lesson, lessonOrNull } from "./lessons";

/** The definition of each picture that this tab has seen. A reference that is cut and then pasted finds it here. */
const pictures = new Map<string, string>();

export function typedPart(text: string): string {
  const parts = splitLesson(text);
  // Of two definitions of a name, Markdown takes the first.
  for (const [name, definition] of parts.pictures.toReversed()) pictures.set(name, definition);
  return parts.typed;
}

export const withPictures = (typed: string): string => joinLesson(typed, [...pictures.values()].join("\n"));

/** With its pictures at the end, so that a line has the same number in the editor as in the lesson. */
export const editable = (text: string): string => withPictures(typedPart(text));

export const lessonIn = (text: string): Lesson | null => lessonOrNull(bookmarkOf({ text }));

/** What stands between two pages goes with the earlier one. */
export const pageAtLine = (pages: Lesson["pages"], line: number): number =>
  Math.max(
    0,
    pages.findLastIndex(({ lines }) => lines[0] <= line),
  );

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;
