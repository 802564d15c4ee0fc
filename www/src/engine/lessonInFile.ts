// The lesson that a handed-out HTML file carries, in a block of data that no browser runs.

import { digestOf } from "./digest";

/** As in a bookmark: the name of one of ours, or the text of any other. */
export interface Carried {
  id: string;
  text: string;
  /** A file is for the whole class, so it never names a student. */
  homework?: { student: string } | null;
}

const forAnyone = (homework: unknown) => (homework ? { homework: { student: "" } } : {});

export const BLOCK_ID = "carried-lesson";

/** It has no `<`, so nothing in a lesson can end the block. */
export const blockText = ({ id, text, homework }: Carried): string =>
  JSON.stringify({ id, text, ...forAnyone(homework) }).replaceAll("<", "\\u003c");

function readBlock(json: string): Carried | undefined {
  try {
    const { id, text, homework } = JSON.parse(json);
    return typeof id === "string" && typeof text === "string" ? { id, text, ...forAnyone(homework) } : undefined;
  } catch {
    return undefined;
  }
}

/** What a file's text carries, if it is such a page. */
export function carriedBy(html: string): Carried | undefined {
  const opening = `id="${BLOCK_ID}">`;
  const start = /^<!doctype html>/i.test(html) ? html.lastIndexOf(opening) : -1;
  return start < 0 ? undefined : readBlock(html.slice(start + opening.length, html.indexOf("<", start)));
}

const block = globalThis.document?.getElementById(BLOCK_ID)?.textContent ?? "";

/** What this very page carries. */
export const carried = readBlock(block);

/** All files on a disk share a tab's storage, so each lesson has its own part of it. */
export const ownPartOfTab = carried ? `${digestOf(block)}.` : "";
