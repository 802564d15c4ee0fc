// The editor of the student's code. This folder is bundled into python.js, so the page imports only its types.
import { history } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, lineNumbers, placeholder } from "@codemirror/view";
import { keys } from "./keys";
import { type Marks, markLines } from "./marks";
import { overtyping } from "./overtyping";
import { scrollToLine, scrollWithin } from "./scrolling";
import { theme } from "./theme";
import { wrapping } from "./wrapping";

export interface Handlers {
  /** Only for the user's own edits. */
  onEdit: (text: string) => void;
  /** With `preventDefault` it takes the paste from the editor. */
  onPaste: (event: ClipboardEvent) => void;
  onRun: () => void;
  onLeave: () => void;
}

export interface Options extends Marks {
  label: string;
  placeholder: string;
  readOnly: boolean;
}

export interface CodeEditor {
  /** Shows a text that came from outside, and forgets the history, which is of another text. */
  setText(text: string): void;
  setOptions(options: Options): void;
  scrollToLine(line: number): void;
  focus(cursor: number): void;
  destroy(): void;
}

export function createEditor(host: HTMLElement, { onEdit, onPaste, onRun, onLeave }: Handlers): CodeEditor {
  const options = new Compartment();
  const extensions: Extension = [
    pythonLanguage,
    history(),
    lineNumbers(),
    keys(onRun, onLeave),
    overtyping,
    wrapping,
    scrollWithin,
    theme,
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
    // A dropped file is left to the page, which opens it.
    EditorView.domEventHandlers({ paste: onPaste, drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
  ];
  // In a shadow root CodeMirror adopts its style sheet. Elsewhere it adds a <style>, which the page's policy forbids.
  const view = new EditorView({ parent: host.attachShadow({ mode: "open" }) });

  return {
    setText(doc) {
      const scroll = view.scrollSnapshot();
      const { head } = view.state.selection.main;
      view.setState(EditorState.create({ doc, extensions: [extensions, options.of(options.get(view.state) ?? [])] }));
      view.dispatch({ selection: { anchor: Math.min(head, view.state.doc.length) }, effects: scroll });
    },
    setOptions({ label, placeholder: hint, readOnly, ...marks }) {
      const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      const all = [attributes, placeholder(hint), markLines(marks), EditorState.readOnly.of(readOnly)];
      view.dispatch({ effects: options.reconfigure(all) });
    },
    scrollToLine: (line) => scrollToLine(view, line),
    focus(cursor) {
      view.dispatch({ selection: { anchor: cursor }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
