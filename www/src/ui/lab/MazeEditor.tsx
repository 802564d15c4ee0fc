import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prepare } from "../../draw/marks";
import { drawMaze, type Piece, placing } from "../../draw/maze";
import { constants, orRefusal, readGrid, writeGrid } from "../../engine";
import { withSource } from "../../state/scenes";
import { wanted, world } from "../../state/world";
import { t } from "../../words";
import { wordNote, wordRefusal } from "../../words/problems";
import { download } from "../download";
import { useDraft } from "../drafts";
import { Button, NumberField, Tabs } from "../fields";
import { useSize } from "../hooks";
import { UndoButtons } from "../UndoButtons";

type Brush = keyof typeof t.brushes;
type Cell = [x: number, y: number];
const ARROWS: Record<string, Cell> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function painted(rows: string[], [x, y]: Cell, brush: Brush): string[] {
  const cleared = brush === "P" ? rows.map((row) => row.replaceAll("P", " ")) : rows;
  return cleared.map((row, index) => (index === y ? row.slice(0, x) + brush + row.slice(x + 1) : row));
}

/** The right and bottom borders move with the new size. */
function resized(rows: string[], width: number, height: number): string[] {
  const stretch = <T,>(items: T[], length: number, filler: (index: number) => T): T[] => {
    const inner = items.slice(0, -1);
    return Array.from({ length }, (_, index) => (index === length - 1 ? items.at(-1) : inner[index]) ?? filler(index));
  };
  const tall = stretch(rows, height, () => `%${" ".repeat(Math.max(0, (rows[0]?.length ?? 0) - 2))}%`);
  return tall.map((row, y) => stretch([...row], width, () => (y === 0 || y === height - 1 ? "%" : " ")).join(""));
}

function piecesIn(rows: string[]): Piece[] {
  const found = rows.flatMap((row, y) =>
    [...row.matchAll(/[PG1-4]/g)].map((match) => ({ symbol: match[0], x: match.index, y })),
  );
  return found.map(({ symbol, x, y }) => ({
    agent: symbol === "P" ? 0 : Number(symbol) || 1,
    at: [x, rows.length - 1 - y],
    heading: "East",
    scared: 0,
    unnumbered: symbol === "G",
  }));
}

export function MazeEditor() {
  const { source, drafts } = wanted.value;
  const rows = useMemo(() => drafts.maze ?? orRefusal(() => readGrid(source))[0] ?? ["P"], [drafts.maze, source]);
  const [problem, change] = useDraft("maze", drafts.maze, (rows) => withSource(writeGrid(rows)));
  const [brush, setBrush] = useState<Brush>(problem ? "P" : "%");
  const [cursor, setCursor] = useState<Cell>([1, 1]);
  const [holder, canvas] = [useRef<HTMLButtonElement>(null), useRef<HTMLCanvasElement>(null)];
  const size = useSize(holder);
  const { ghostColours, mazeSide } = constants();
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const symbolAt = ([x, y]: Cell) => rows[y]?.[x];

  useLayoutEffect(() => {
    const context = prepare(canvas.current as HTMLCanvasElement, size.width, size.height);
    drawMaze(context, { rows, pieces: piecesIn(rows), cursor }, size.width, size.height, ghostColours);
  });

  const visit = (cell: Cell, paints: boolean) => {
    if (symbolAt(cell) === undefined) return;
    if (String(cell) !== String(cursor)) setCursor(cell);
    if (paints && (symbolAt(cell) !== brush || (brush === "P" && problem))) change(painted(rows, cell, brush));
  };
  const onPointer = ({ offsetX, offsetY, buttons }: PointerEvent) => {
    const { cell, left, top } = placing(rows, size.width, size.height);
    visit([Math.floor((offsetX - left) / cell), Math.floor((offsetY - top) / cell)], buttons === 1);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    visit([cursor[0] + (arrow?.[0] ?? 0), cursor[1] + (arrow?.[1] ?? 0)], !arrow);
  };

  const under = symbolAt(cursor)?.replace(/\d/, "G") as Brush;
  const remark =
    world.value.source.notes
      .filter(({ facts }) => facts.code !== "unknownCells")
      .map(wordNote)
      .join(" ") || t.editorHow;
  return (
    <section class="card sheet stack" aria-label={t.labPanels.editor}>
      <div class="row wrap">
        <Tabs label={t.labPanels.editor} value={brush} choices={t.brushes} onChange={setBrush} />
        <NumberField
          class="inline"
          label={t.width}
          value={width}
          range={[3, mazeSide]}
          onChange={(width) => change(resized(rows, width, height))}
        />
        <NumberField
          class="inline"
          label={t.height}
          value={height}
          range={[3, mazeSide]}
          onChange={(height) => change(resized(rows, width, height))}
        />
        <UndoButtons />
        <Button onClick={() => download("maze.lay", writeGrid(rows))}>{t.downloadMaze}</Button>
      </div>
      <button
        type="button"
        class="canvas easel"
        ref={holder}
        aria-label={t.cursorAt(cursor[0] + 1, cursor[1] + 1, t.brushes[under] ?? "")}
        onKeyDown={onKeyDown}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
      >
        <canvas ref={canvas} />
      </button>
      <p role="status" class={problem ? "problem" : "aside"}>
        {problem ? wordRefusal(problem) : remark}
      </p>
    </section>
  );
}
