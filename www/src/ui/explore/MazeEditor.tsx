import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prepare } from "../../draw/marks";
import { cellAt, drawMaze, piecesInRows } from "../../draw/maze";
import { ARROW_KEYS, type Point } from "../../draw/shapes";
import { constants, orRefusal, readGrid, type Scene, writeGrid } from "../../engine";
import { embedded } from "../../state/browser/storage";
import { same } from "../../state/core/same";
import { session } from "../../state/core/session";
import { requested } from "../../state/core/state";
import { editMaze, problemOf, withRows } from "../../state/scene/editing";
import { showPanel } from "../../state/scene/tabs";
import { t } from "../../words";
import { wordNote, wordRefusal } from "../../words/problems";
import { download } from "../download";
import { Button, NumberField, Tabs } from "../fields";
import { useSize } from "../hooks";
import { UndoButtons } from "../UndoButtons";
import { WayOut } from "../WayOut";
import { cellsOnTheWay, painted, resized } from "./painting";

type Brush = keyof typeof t.editors.brushes;

const rowsOf = ({ drafts, source }: Scene): string[] => drafts.maze ?? orRefusal(() => readGrid(source))[0] ?? ["P"];

function remark(): string {
  const { notes, maze } = session.value.source;
  const said = notes.filter(({ facts }) => facts.code !== "unknownCells").map(wordNote);
  if (maze && maze.ghostsPlaying < maze.ghostsDrawn)
    said.push(t.editors.ghostsLeftOut(maze.ghostsPlaying, maze.ghostsDrawn));
  return said.join(" ") || t.editors.editorHow;
}

export function MazeEditor() {
  const { source, drafts } = requested.value;
  const rows = useMemo(() => rowsOf(requested.value), [drafts.maze, source]);
  const problem = useMemo(() => drafts.maze && problemOf(() => withRows(requested.value, rows)), [drafts.maze]);
  const [brush, setBrush] = useState<Brush>(problem ? "P" : "%");
  const [cursor, setCursor] = useState<Point>([1, 1]);
  const [holder, canvas] = [useRef<HTMLButtonElement>(null), useRef<HTMLCanvasElement>(null)];
  const size = useSize(holder);
  const { ghostColours, mazeSide } = constants();
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const symbolAt = ([x, y]: Point) => rows[y]?.[x];

  useLayoutEffect(() => {
    const context = prepare(canvas.current as HTMLCanvasElement, size.width, size.height);
    drawMaze(context, { rows, pieces: piecesInRows(rows), cursor }, size.width, size.height, ghostColours);
  });

  const cropped = useRef<string[]>([]);
  /** Several resizes in a row are one cropping. */
  const resize = (newWidth: number, newHeight: number) => {
    const crops = (newWidth < width || newHeight < height) && !same(rows, cropped.current);
    const next = resized(rows, newWidth, newHeight);
    cropped.current = crops || same(rows, cropped.current) ? next : [];
    setCursor([Math.min(cursor[0], newWidth - 1), Math.min(cursor[1], newHeight - 1)]);
    editMaze(next, { crops });
  };

  /** From the press of the pointer to its release. It is one step to undo. */
  const stroke = useRef<{ last: Point } | null>(null);
  const isInside = (cell: Point) => symbolAt(cell) !== undefined;
  const paint = (cells: Point[], gesture?: object) => {
    // Pointer events can come faster than the component is drawn.
    const before = rowsOf(requested.value);
    const after = cells.filter(isInside).reduce((rows, cell) => painted(rows, cell, brush), before);
    if (!same(after, before)) editMaze(after, { gesture });
  };
  const moveCursor = (cell: Point) => isInside(cell) && !same(cell, cursor) && setCursor(cell);
  const cellUnder = ({ offsetX, offsetY }: PointerEvent): Point =>
    cellAt(rows, size.width, size.height, [offsetX, offsetY]);
  const onPointerDown = (event: PointerEvent) => {
    const cell = cellUnder(event);
    moveCursor(cell);
    stroke.current = event.button === 0 ? { last: cell } : null;
    if (!stroke.current) return;
    holder.current?.setPointerCapture(event.pointerId);
    paint([cell], stroke.current);
  };
  const onPointerMove = (event: PointerEvent) => {
    const cell = cellUnder(event);
    moveCursor(cell);
    if (!stroke.current || event.buttons !== 1) return;
    paint(cellsOnTheWay(stroke.current.last, cell), stroke.current);
    stroke.current.last = cell;
  };
  const endStroke = () => {
    stroke.current = null;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROW_KEYS[event.key];
    if (!arrow && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (arrow) moveCursor([cursor[0] + arrow[0], cursor[1] + arrow[1]]);
    else paint([cursor]);
  };

  const under = symbolAt(cursor)?.replace(/\d/, "G") as Brush;
  return (
    <section class="maze-editor stack current" aria-label={t.frame.maze}>
      <div class="row wrap">
        <Tabs label={t.frame.maze} value={brush} choices={t.editors.brushes} onChange={setBrush} />
        <NumberField
          class="inline"
          label={t.editors.width}
          value={width}
          range={[3, mazeSide]}
          onChange={(width) => resize(width, height)}
        />
        <NumberField
          class="inline"
          label={t.editors.height}
          value={height}
          range={[3, mazeSide]}
          onChange={(height) => resize(width, height)}
        />
        <UndoButtons />
        <span class="grow" />
        <Button onClick={() => download("maze.lay", writeGrid(rows))}>{t.editors.downloadMaze}</Button>
        <Button primary onClick={showPanel.with(null)}>
          {t.frame.done}
        </Button>
        {embedded && <WayOut class="plain" />}
      </div>
      <button
        type="button"
        class="canvas easel"
        ref={holder}
        aria-label={t.editors.cursorAt(cursor[0] + 1, cursor[1] + 1, t.editors.brushes[under] ?? "")}
        onKeyDown={onKeyDown}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onLostPointerCapture={endStroke}
      >
        <canvas ref={canvas} />
      </button>
      <p role="status" class={problem ? "problem" : "aside"}>
        {problem ? wordRefusal(problem) : remark()}
      </p>
    </section>
  );
}
