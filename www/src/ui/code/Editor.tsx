// A text box with unseen letters, over the same text in colour.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { presenting } from "../../state/browser/preferences";
import { code, editCode, isCode } from "../../state/course/code";
import { openCode, runCode } from "../../state/course/debugging";
import { t } from "../../words";
import { highlight, type Token } from "./highlight";
import { breakLine, indent } from "./typing";

/** Of the font's size, as in most monospaced fonts. */
const LETTER_WIDTH = 0.6;
/** In letters. */
const GUTTER_AND_MARGIN = 6;

interface Props {
  /** The lines that led to a departure. */
  lit: number[];
  running: number | undefined;
  /** It is scrolled to whenever this is another object. */
  sought: { line: number | undefined };
}

function onKeyDown(event: KeyboardEvent): void {
  const box = event.currentTarget as HTMLTextAreaElement;
  if (event.isComposing) return;
  if (event.key === "Escape") box.closest<HTMLElement>(".editor")?.parentElement?.querySelector("button")?.focus();
  else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) runCode();
  else if (event.key === "Enter") breakLine(box);
  else if (event.key === "Tab" && box.value !== "") indent(box, event.shiftKey ? "out" : "in");
  else return;
  event.preventDefault();
}

/** A whole file takes the old one's place, wherever the cursor is. A single class is pasted like any other text. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
  if (!isCode(text) || (code.value !== "" && !/^class MultiAgentSearchAgent\b/m.test(text))) return;
  event.preventDefault();
  openCode(text);
}

const coloured = (tokens: Token[]) =>
  tokens.map(([colour, text]) => (colour === "plain" ? text : <span class={colour}>{text}</span>));

/** A search stands deep inside its class, so a long line may give up the room before it to show its end. */
function showEndOf(scroller: HTMLElement, row: HTMLElement): void {
  const columnWidth = Number.parseFloat(getComputedStyle(scroller).fontSize) * LETTER_WIDTH;
  const textOf = (line: HTMLElement) => (line.textContent ?? "").replaceAll("\t", "    ").trimEnd();
  const overflow = (textOf(row).length + GUTTER_AND_MARGIN) * columnWidth - scroller.clientWidth;
  const indents = withItsLitLines(scroller, row).map((line) => textOf(line).search(/\S/));
  scroller.scrollLeft = Math.min(overflow, Math.min(...indents) * columnWidth);
}

/** As many of them as fit on screen with it, the nearest first. */
function withItsLitLines(scroller: HTMLElement, row: HTMLElement): HTMLElement[] {
  const distance = ({ offsetTop }: HTMLElement) => Math.abs(offsetTop - row.offsetTop);
  const rows = [row];
  for (const lit of Array.from(scroller.querySelectorAll<HTMLElement>(".lit")).sort(
    (a, b) => distance(a) - distance(b),
  )) {
    const room = scroller.clientHeight - 2 * row.offsetHeight;
    if (rows.every((other) => Math.abs(other.offsetTop - lit.offsetTop) < room)) rows.push(lit);
  }
  return rows;
}

function bringIntoView(scroller: HTMLElement, rows: HTMLElement[]): void {
  const top = Math.min(...rows.map((row) => row.offsetTop));
  const bottom = Math.max(...rows.map((row) => row.offsetTop + row.offsetHeight));
  if (top >= scroller.scrollTop && bottom < scroller.scrollTop + 0.9 * scroller.clientHeight) return;
  // What led to a line mostly stands above it.
  scroller.scrollTop = top - 0.65 * (scroller.clientHeight - (bottom - top));
}

export function Editor({ lit, running, sought }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const lines = useMemo(() => highlight(code.value).map(coloured), [code.value]);
  useLayoutEffect(() => {
    const scroller = frame.current as HTMLDivElement;
    const row = scroller.querySelector<HTMLElement>(`li:nth-child(${sought.line ?? 0})`);
    if (!row) return;
    bringIntoView(scroller, sought.line === lit[0] ? withItsLitLines(scroller, row) : [row]);
    showEndOf(scroller, row);
  }, [sought, presenting.value]);
  return (
    <div class="editor" ref={frame}>
      <div class="text">
        <ol aria-hidden="true">
          {lines.map((line, index) => (
            <li key={index} class={`${lit.includes(index + 1) ? "lit" : ""} ${running === index + 1 ? "running" : ""}`}>
              {line}
            </li>
          ))}
        </ol>
        <textarea
          aria-label={t.code.yourCode}
          title={t.code.editorKeys}
          placeholder={t.code.pasteCode}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          data-own-undo
          value={code.value}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
          onInput={({ currentTarget: { value } }) => editCode(value)}
        />
      </div>
    </div>
  );
}
