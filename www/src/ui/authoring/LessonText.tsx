// A lesson's Markdown. The page that the caret is in shows beside it, and turning the page moves the caret.

import type { RefObject } from "preact";
import { useEffect, useImperativeHandle, useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { editedLesson, editLessonText, previewPage } from "../../state/lesson/editing";
import type { Bookmark, Page } from "../../state/lesson/lessons";
import { lessonIn, lineAt, pageAtLine, typedPart } from "../../state/lesson/typedText";
import { t } from "../../words";
import { picturesAsText } from "./pictures";

/** A lesson with more characters than this takes too long to save at each key, and is saved at each pause. */
const LONGEST_SAVED_AT_ONCE = 300_000;
const PAUSE_MILLISECONDS = 400;

export interface TextControls {
  goToLine(line: number): void;
  addPictures(files: File[]): void;
}

const startOfLine = (text: string, line: number): number =>
  text.split("\n", line - 1).reduce((offset, one) => offset + one.length + 1, 0);

/** Where the last difference between two texts ends, in the second. */
function endOfChange(before: string, after: string): number {
  let end = 0;
  while (end < after.length && before.at(-1 - end) === after.at(-1 - end)) end++;
  return after.length - end;
}

/** The same text, unseen behind the box. It gives the box its height, and marks the pages and the faulty lines. */
function Backdrop({ text, pages, current }: { text: string; pages: Page[]; current: number }) {
  const lines = text.split("\n");
  const between = (first: number, end: number) =>
    lines
      .slice(first - 1, end - 1)
      .map((line) => `${line}\n`)
      .join("");
  const startOf = (page: number) => pages[page]?.lines[0] ?? lines.length + 1;
  return (
    <div class="backdrop" aria-hidden="true">
      <div>{between(1, startOf(0))}</div>
      {pages.map(({ problem }, page) => {
        const faulty = Math.min(problem?.at?.line ?? Number.POSITIVE_INFINITY, startOf(page + 1));
        return (
          <div key={page} data-page={page + 1} class={page === current ? "current-page" : ""}>
            {between(startOf(page), faulty)}
            {faulty < startOf(page + 1) && <mark>{between(faulty, faulty + 1)}</mark>}
            {between(faulty + 1, startOf(page + 1))}
          </div>
        );
      })}
    </div>
  );
}

interface Props {
  bookmark: Bookmark;
  pages: Page[];
  controls: RefObject<TextControls | null>;
}

export function LessonText({ bookmark: { text, page }, pages, controls }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const box = () => area.current as HTMLTextAreaElement;
  const saved = useMemo(() => typedPart(text), [text]);
  const unsaved = useRef<{ timer: number; box: HTMLTextAreaElement }>(undefined);
  const [, redraw] = useReducer<number, void>((times) => times + 1, 0);

  const save = (target = unsaved.current?.box) => {
    clearTimeout(unsaved.current?.timer);
    unsaved.current = undefined;
    if (target) editLessonText(target.value, target.selectionEnd);
    redraw();
  };
  const onInput = () => {
    if (text.length <= LONGEST_SAVED_AT_ONCE) return save(box());
    clearTimeout(unsaved.current?.timer);
    unsaved.current = { timer: window.setTimeout(save, PAUSE_MILLISECONDS), box: box() };
    redraw();
  };
  const pageOfCaret = (all: Page[]) => pageAtLine(all, lineAt(box().value, box().selectionStart));
  const reveal = (selector: string) =>
    box().parentElement?.querySelector(selector)?.scrollIntoView({ block: "nearest" });

  // After Undo, or a picture that became a reference, the caret is at what changed.
  useLayoutEffect(() => {
    if (unsaved.current || box().value === saved) return;
    const caret = endOfChange(box().value, saved);
    box().value = saved;
    box().setSelectionRange(caret, caret);
    reveal(".current-page");
  });
  useLayoutEffect(() => {
    const first = pages[page]?.lines[0];
    if (!first || unsaved.current || pageOfCaret(pages) === page) return;
    const start = startOfLine(saved, first);
    // At the end of its first words, where typing does no harm.
    const caret = start + (/^\n*(?!```|~~~|---).+/.exec(saved.slice(start))?.[0].length ?? 0);
    box().setSelectionRange(caret, caret);
    reveal(".current-page");
  }, [page, saved]);

  const addPictures = async (files: File[]) => {
    const pictures = await picturesAsText(files);
    if (!pictures || !area.current) return;
    save();
    const { value, selectionEnd } = box();
    const end = `${value}\n`.indexOf("\n", selectionEnd);
    // A paragraph of its own, and never inside an example.
    const isFenced = (value.slice(0, end).match(/^(```|~~~)/gm)?.length ?? 0) % 2 === 1;
    const at = isFenced ? end + (/^(```|~~~).*/m.exec(value.slice(end))?.index ?? 0) : end;
    const after = `${value}\n`.indexOf("\n", at);
    const before = `${value.slice(0, after).trimEnd()}\n\n${pictures}`;
    editLessonText(`${before}\n\n${value.slice(after).replace(/^\n+/, "")}`, before.length);
    box().focus();
  };
  const goToLine = (line: number) => {
    const caret = startOfLine(box().value, line);
    box().setSelectionRange(caret, caret);
    box().focus({ preventScroll: true });
    previewPage(pageAtLine(pages, line));
    requestAnimationFrame(() => area.current && reveal(".current-page mark"));
  };
  useImperativeHandle(controls, () => ({ goToLine, addPictures }));

  useEffect(() => {
    reveal(".current-page");
    const listening = new AbortController();
    const early = { capture: true, signal: listening.signal };
    const followCaret = () => {
      const { selectionStart, selectionEnd } = box();
      if (document.activeElement !== box() || selectionStart !== selectionEnd || unsaved.current) return;
      const read = lessonIn(editedLesson.value?.text ?? "");
      if (read) previewPage(pageOfCaret(read.pages));
    };
    document.addEventListener("selectionchange", followCaret, early);
    // What waits for a pause is saved before anything else can happen.
    const isCommand = ({ ctrlKey, metaKey, key }: KeyboardEvent) => ctrlKey || metaKey || key.startsWith("Page");
    addEventListener("keydown", (event) => isCommand(event) && save(), early);
    for (const name of ["pointerdown", "blur", "drop", "popstate", "beforeunload", "visibilitychange"])
      addEventListener(name, () => unsaved.current && save(), early);
    return () => listening.abort();
  }, []);

  return (
    <div class="lesson-text">
      <div>
        <Backdrop text={unsaved.current?.box.value ?? saved} pages={pages} current={page} />
        <textarea ref={area} aria-label={t.authoring.markdown} spellcheck={false} onInput={onInput} />
      </div>
    </div>
  );
}
