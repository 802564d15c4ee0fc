// Bringing a line into view.
import { type BlockInfo, EditorView } from "@codemirror/view";
import { litLines, startOfLine } from "./marks";

interface Span {
  top: number;
  bottom: number;
}

/** The first lit line comes with as many of the others as fit on screen with it, the nearest first. */
function spanToShow(view: EditorView, row: BlockInfo): Span {
  const starts = view.state.facet(litLines).flatMap((line) => startOfLine(view.state, line) ?? []);
  if (starts[0] !== row.from) return row;
  const room = view.scrollDOM.clientHeight - view.defaultLineHeight;
  const distance = ({ top }: Span) => Math.abs(top - row.top);
  let span: Span = row;
  for (const lit of starts.map((start) => view.lineBlockAt(start)).sort((a, b) => distance(a) - distance(b))) {
    const wider = { top: Math.min(span.top, lit.top), bottom: Math.max(span.bottom, lit.bottom) };
    if (wider.bottom - wider.top < room) span = wider;
  }
  return span;
}

/** Carries out `scrollToLine`, once wrapped lines are measured. CodeMirror itself would scroll a phone's page too. */
export const scrollWithin = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "center") return false;
  const { top, bottom } = spanToShow(view, view.lineBlockAt(head));
  const { scrollTop, clientHeight } = view.scrollDOM;
  const isInView = top >= scrollTop && bottom < scrollTop + 0.9 * clientHeight;
  // What led to a line mostly stands above it.
  if (!isInView) view.scrollDOM.scrollTop = top - 0.65 * Math.max(0, clientHeight - (bottom - top));
  return true;
});

export function scrollToLine(view: EditorView, line: number): void {
  const start = startOfLine(view.state, line);
  if (start !== undefined) view.dispatch({ effects: EditorView.scrollIntoView(start, { y: "center" }) });
}
