// The keys that an editor of Python needs beyond a text box's.

const INDENT = "    ";

/** It is the one way to change a text box that its own undo follows. */
const insert = (text: string) => document.execCommand("insertText", false, text);

const startOfLine = ({ value, selectionStart }: HTMLTextAreaElement): number =>
  value.slice(0, selectionStart).lastIndexOf("\n") + 1;

const unitOf = ({ value }: HTMLTextAreaElement): string => (/^\t/m.test(value) ? "\t" : INDENT);

/** The next line starts as this one does, and further in after a colon. */
export function breakLine(box: HTMLTextAreaElement): void {
  const before = box.value.slice(startOfLine(box), box.selectionStart);
  insert(`\n${before.match(/^[ \t]*/)?.[0]}${/^[^#]*:\s*$/.test(before) ? unitOf(box) : ""}`);
}

export function indent(box: HTMLTextAreaElement, way: "in" | "out"): void {
  const { value, selectionStart, selectionEnd } = box;
  if (way === "in" && selectionStart === selectionEnd) return void insert(unitOf(box));
  const start = startOfLine(box);
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(start, end);
  const moved = way === "in" ? lines.replace(/^(?=.)/gm, unitOf(box)) : lines.replace(/^(\t| {1,4})/gm, "");
  if (moved === lines) return;
  box.setSelectionRange(start, end);
  insert(moved);
  const caret = Math.max(start, selectionStart + moved.length - lines.length);
  if (selectionStart === selectionEnd) box.setSelectionRange(caret, caret);
  else box.setSelectionRange(start, start + moved.length);
}
