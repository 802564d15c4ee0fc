// What is handed out of a lesson: its bookmark, and nothing of the reader's.

import { signal } from "@preact/signals";
import { orRefusal, readLesson } from "../../engine";
import { same } from "../core/same";
import { sceneOfLesson } from "../documents/kinds";
import type { OpenLesson } from "./current";
import { type Bookmark, type Page, textOfPage } from "./lessons";

/** Whether a link opens at the page on screen, and not at the first. */
export const startsHere = signal(false);

export type HandedOut = Pick<Bookmark, "id" | "text" | "page" | "homework">;

export const handedOut = ({ bookmark: { id, text, page, homework } }: OpenLesson): HandedOut => ({
  id,
  text,
  page: startsHere.value ? page : 0,
  homework: homework && { student: "" },
});

/** A scene with no field that is at its default, since each costs a QR code some of its room. */
export function textInLink({ id, text, page, homework }: Partial<HandedOut>): string {
  const { version, source, mode } = sceneOfLesson({});
  const lesson = { ...(id ? { id } : { text }), page: page || undefined, homework: homework ?? undefined };
  return JSON.stringify({ version, source, mode, lesson });
}

const contentOf = ({ lines, isTitlePage, ...content }: Page) => content;

/** The open page as a lesson of its own, unless it would then read differently. */
export function pageAlone({ bookmark, page, title }: OpenLesson): string | undefined {
  const text = `---\ntitle: ${title}\n---\n${textOfPage(bookmark, page)}\n`;
  const read = orRefusal(() => readLesson(text))[0]?.pages[0] as Page | undefined;
  return read && same(contentOf(page), contentOf(read)) ? text : undefined;
}
