// The lit lines and the running line, in the text and in the gutter.
import { type EditorState, type Extension, Facet, RangeSet, type RangeValue } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/** Lines count from 1. */
export interface Marks {
  /** The lines that led to a divergence. */
  lit: number[];
  running: number | undefined;
}

export const litLines = Facet.define<number[], number[]>({ combine: (lists) => lists.flat() });

/** Nothing for a line that the text does not have. */
export const startOfLine = ({ doc }: EditorState, line: number): number | undefined =>
  line >= 1 && line <= doc.lines ? doc.line(line).from : undefined;

class GutterClass extends GutterMarker {
  constructor(override elementClass: string) {
    super();
  }
}

function withClass(name: string, lines: number[]): Extension {
  const onEachLine =
    <Mark extends RangeValue>(mark: Mark) =>
    (state: EditorState) => {
      const starts = lines.flatMap((line) => startOfLine(state, line) ?? []);
      const ranges = starts.map((start) => mark.range(start));
      return RangeSet.of(ranges, true);
    };
  return [
    EditorView.decorations.compute(["doc"], onEachLine(Decoration.line({ class: name }))),
    gutterLineClass.compute(["doc"], onEachLine(new GutterClass(name))),
  ];
}

export const markLines = ({ lit, running }: Marks): Extension => [
  litLines.of(lit),
  withClass("lit", lit),
  withClass("running", running ? [running] : []),
];
