// The page's style sheet does not reach into the editor, but its font and its colours' variables do.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: [tags.string, tags.escape], color: "var(--good)" },
  { tag: [tags.keyword, tags.bool], color: "var(--bound)" },
  { tag: tags.number, color: "var(--accent)" },
]);

const layout = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", overflowX: "hidden", scrollbarWidth: "thin" },
  ".cm-content": { padding: "0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 0.5ch" },
  ".cm-placeholder": { color: "var(--muted)", textIndent: "0" },
  ".cm-gutters": { color: "var(--muted)", background: "none", borderColor: "var(--line)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "4ch", padding: "0 0.5ch" },
  ".lit": { background: "var(--lit)" },
  ".cm-line.running": { boxShadow: "inset 0 0 0 2px var(--accent)" },
  ".cm-gutterElement.running": { fontWeight: "700", color: "var(--on-accent)", background: "var(--accent)" },
});

export const theme: Extension = [syntaxHighlighting(colours), layout];
