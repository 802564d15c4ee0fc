// This very page as one file, with a lesson inside.

import { BLOCK_ID, blockText } from "../../engine/lessonInFile";
import type { OpenLesson } from "../../state/lesson/current";
import { download, fileNameOf } from "../download";

const SCRIPT = "head > script[type=module][crossorigin]:not([src])";

/**
 * The parts of the built page, each the first of its kind. They are named one by one, so that nothing comes along that
 * the page, its host or a browser's extension has added since.
 */
const HEAD = [
  "meta[charset]",
  "meta[name=viewport]",
  "meta[http-equiv=Content-Security-Policy]",
  "link[rel=icon]",
  SCRIPT,
  "style[rel=stylesheet][crossorigin]",
];
const BODY = ["body > noscript", "#blocked", "#licences"];

/** A page that runs from its sources is not one file. */
export const canCopyPage = (): boolean => document.querySelector(SCRIPT) !== null;

const copied = (selector: string): string => document.querySelector(selector)?.outerHTML ?? "";

const element = (tag: string, properties: Record<string, string>): string =>
  Object.assign(document.createElement(tag), properties).outerHTML;

function pageWith({ bookmark, title }: OpenLesson): string {
  const block = element("script", { type: "application/json", id: BLOCK_ID, textContent: blockText(bookmark) });
  const head = [...HEAD.map(copied), element("title", { textContent: title })];
  const body = [...BODY.map(copied), element("div", { id: "app" }), block];
  return ["<!doctype html>", '<html lang="en">', "<head>", ...head, "</head>", "<body>", ...body, ""].join("\n");
}

export const downloadPage = (open: OpenLesson): void =>
  download(`${fileNameOf(open.title)}.html`, pageWith(open), "text/html");
