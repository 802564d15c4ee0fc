// Our own lessons, and the reading of any lesson's text.

import type * as wasm from "../../../pkg/prunelab.js";
import { orRefusal, readLesson, type Scene } from "../../engine";
import { language } from "../../words/language";

export type Page = Omit<wasm.Page, "scene"> & { scene: Scene };
export type Lesson = Omit<wasm.Lesson, "pages"> & { pages: Page[] };
export type Bookmark = NonNullable<Scene["lesson"]>;
export type Attempt = Bookmark["attempts"][number];

const FILES = import.meta.glob<string>("../../lessons/*/*.md", { query: "?raw", import: "default", eager: true });

/** A bookmark names one of ours by its `id`, and holds any other as its `text`. */
export const bookmarkOf = (fields: Partial<Bookmark>): Bookmark => ({
  id: "",
  text: "",
  page: 0,
  editing: false,
  attempts: [],
  homework: null,
  ...fields,
});

/** Homework as it is handed out. */
export const withoutStudent = ({ id, text }: Bookmark): Bookmark => bookmarkOf({ id, text, homework: { student: "" } });

export const textOfLesson = ({ id, text }: Bookmark): string =>
  id ? (FILES[`../../lessons/${language.value}/${id}.md`] ?? "") : text;

/** Enough for all of ours in both languages. */
const MOST_KEPT = 48;
/** Each edit makes another text, and one with pictures is long. */
const MOST_CHARACTERS = 40_000_000;
const kept = new Map<string, Lesson>();

/** It throws a refusal. The same text gives the same object, for as long as it is in use. */
export function lessonAt(bookmark: Bookmark): Lesson {
  const [text, student] = [textOfLesson(bookmark), bookmark.homework?.student];
  const key = student === undefined ? text : `${student}\f${text}`;
  const lesson = kept.get(key) ?? (readLesson(text, student) as Lesson);
  kept.delete(key);
  kept.set(key, lesson);
  const characters = () => [...kept.keys()].reduce((sum, { length }) => sum + length, 0);
  while (kept.size > MOST_KEPT || characters() > MOST_CHARACTERS) kept.delete(kept.keys().next().value as string);
  return lesson;
}

/** Null if it is refused as a whole. */
export const lessonOrNull = (bookmark: Bookmark): Lesson | null => orRefusal(() => lessonAt(bookmark))[0];

export const textOfPage = (bookmark: Bookmark, { lines: [first, last] }: Page): string =>
  textOfLesson(bookmark)
    .split(/\r\r\n|\r\n?|\n/)
    .slice(first - 1, last)
    .join("\n")
    .trim();

export const isSameLesson = (a: Bookmark | null | undefined, b: Bookmark): boolean =>
  a?.id === b.id && a.text === b.text;

/** The page whose picture stands for its lesson. */
export const picturedPage = (pages: Page[]): Page | undefined =>
  pages.find(({ scene }) => scene.mode !== "lessons") ?? pages[0];
