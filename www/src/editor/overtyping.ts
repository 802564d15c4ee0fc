// When Chromium types over a selection, it keeps the old colours as inline styles, which the page's policy refuses with
// an error. So the editor replaces the selection itself.
import { EditorView } from "@codemirror/view";

function replaceSelection(view: EditorView, text: string): boolean {
  if (view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true, userEvent: "input.type" });
  return true;
}

const handlers = EditorView.domEventHandlers({
  beforeinput: ({ inputType, data }, view) =>
    inputType === "insertText" && data !== null && replaceSelection(view, data),
  compositionstart: (_, view) => void replaceSelection(view, ""),
});

/** Other browsers have no need, and an edit as it starts might end their composition. */
export const overtyping = navigator.userAgent.includes("Chrome/") ? handlers : [];
