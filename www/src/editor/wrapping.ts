// Long lines wrap, and go on further in than they began, so that Python's blocks keep their shape.
import { countColumn, type Extension } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** In columns. It is half a usual indent, so that the rest of a line does not pass for a block. */
const HANG = 2;

/** Of every line and not only of those in view, since it changes their heights. */
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const indents = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const columns = countColumn(text, tabSize, text.search(/\S|$/)) + HANG;
    indents.push(Decoration.line({ attributes: { style: `text-indent: min(${columns}ch, 50%) hanging` } }).range(from));
  }
  return Decoration.set(indents);
});

/** A call has no spaces, and would be cut in the middle of a name. It may break after a bracket, or before a long name. */
const breaks = new MatchDecorator({
  regexp: /[([](?=\w)|\.(?=[a-z_]\w{7})/gi,
  decoration: Decoration.mark({ class: "break" }),
});

const breaksInCalls = ViewPlugin.define(
  (view) => ({
    marks: breaks.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = breaks.updateDeco(update, this.marks);
    },
  }),
  {
    decorations: ({ marks }) => marks,
    provide: () => EditorView.theme({ ".break::after": { content: '"\\200b"' } }),
  },
);

export const wrapping: Extension = [EditorView.lineWrapping, hangingIndents, breaksInCalls];
