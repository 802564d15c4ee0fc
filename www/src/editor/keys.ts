// The editor's keys, and how they indent.
import { defaultKeymap, historyKeymap, indentLess, indentMore, redo } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { type Command, type EditorView, keymap } from "@codemirror/view";

const unitOfFile = indentUnit.compute(["doc"], ({ doc }) => (/^\t/m.test(doc.toString()) ? "\t" : "    "));

function insert(view: EditorView, text: string): true {
  view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true, userEvent: "input.type" });
  return true;
}

/**
 * The next line starts as this one does, and further in after a colon. CodeMirror's own rule counts from the enclosing
 * block, and so breaks a file that is indented by two spaces.
 */
const breakLine: Command = (view) => {
  const { state } = view;
  const { from } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  return insert(view, `\n${before.match(/^[ \t]*/)?.[0]}${/^[^#]*:\s*$/.test(before) ? state.facet(indentUnit) : ""}`);
};

const indent: Command = (view) =>
  view.state.selection.main.empty ? insert(view, view.state.facet(indentUnit)) : indentMore(view);

/** In an empty editor Tab moves the focus. */
const unlessEmpty =
  (command: Command): Command =>
  (view) =>
    view.state.doc.length > 0 && command(view);

const calling = (action: () => void) => () => {
  action();
  return true;
};

export const keys = (onRun: () => void, onLeave: () => void): Extension => [
  unitOfFile,
  keymap.of([
    { key: "Escape", run: calling(onLeave) },
    { key: "Ctrl-Enter", run: calling(onRun) },
    { key: "Meta-Enter", run: calling(onRun) },
    { key: "Enter", run: breakLine, shift: breakLine },
    { key: "Tab", run: unlessEmpty(indent), shift: unlessEmpty(indentLess) },
    // CodeMirror leaves it out on Windows.
    { key: "Mod-Shift-z", run: redo },
    ...historyKeymap,
    // A clicker sends PageUp and PageDown, which step the search.
    ...defaultKeymap.filter(({ key }) => !key?.startsWith("Page")),
  ]),
];
