// Draws a maze on a canvas. The context counts in cells, with (0, 0) the centre of the top left one.
import type { Direction, MazePosition, PieceSnapshot } from "../engine";
import { stampGround } from "./ground";
import { drawHint, drawLines, type Line } from "./lines";
import { type Context, disc, type Point, stroke } from "./shapes";

export interface Piece extends PieceSnapshot {
  /** 0 for Pacman. */
  agent: number;
  /** A `G` in the editor, whose place in the order is not settled. */
  unnumbered?: boolean;
}

export interface MazePicture {
  rows: string[];
  pieces: Piece[];
  lines?: Line<MazePosition>[];
  /** A move that is suggested, and the agent that is to make it. */
  hint?: Direction;
  mover?: number;
  /** From 0 to 1 for each cell, row by row; NaN where there is none. */
  heat?: number[];
  cursor?: Point;
  /** Where to look, if the whole maze would be too small to read: at Pacman, then the ghosts. y grows upward. */
  focus?: Point[];
}

const FLOOR = "#0c1226";
const PACMAN = "#ffd23f";
const SCARED = "#c9d6ff";
const ANGLES: Record<Direction, number> = { East: 0, South: 0.5, West: 1, North: 1.5, Stop: 0 };

/** In pixels. */
const FOCUSED_CELL = 19;
const SMALLEST_CELL = 12;

/** The size of a cell and the middle of the view that hold Pacman, and as many of the nearest ghosts as can be read. */
function closeUp([pacman = [0, 0], ...ghosts]: Point[], cells: Point, room: Point): { cell: number; middle: Point } {
  const away = ([x, y]: Point) => Math.hypot(x - pacman[0], y - pacman[1]);
  const extent = (axis: 0 | 1) => {
    const low = Math.max(0, Math.min(pacman[axis] - 2, ...ghosts.map((at) => at[axis] - 0.5)));
    const high = Math.min(cells[axis], Math.max(pacman[axis] + 3, ...ghosts.map((at) => at[axis] + 1.5)));
    return { cell: room[axis] / (high - low), middle: (low + high) / 2 };
  };
  const [across, up] = [extent(0), extent(1)];
  const cell = Math.min(FOCUSED_CELL, across.cell, up.cell);
  if (cell >= SMALLEST_CELL || ghosts.length === 0) return { cell, middle: [across.middle, up.middle] };
  return closeUp([pacman, ...ghosts.sort((a, b) => away(a) - away(b)).slice(0, -1)], cells, room);
}

/** Where a maze lies on a canvas: the size of a cell, and the top left corner. */
export function placing(
  rows: string[],
  width: number,
  height: number,
  focus?: Point[],
): { cell: number; left: number; top: number } {
  const columns = rows[0]?.length ?? 1;
  const whole = Math.min(width / columns, height / rows.length);
  const near =
    focus && whole < 0.75 * FOCUSED_CELL ? closeUp(focus, [columns, rows.length], [width, height]) : undefined;
  const cell = Math.max(whole, near?.cell ?? 0);
  const corner = (room: number, cells: number, centre: number) =>
    cell * cells <= room
      ? (room - cell * cells) / 2
      : Math.min(0, Math.max(room - cell * cells, room / 2 - cell * centre));
  const [x, y] = near?.middle ?? [0, 0];
  return { cell, left: corner(width, columns, x), top: corner(height, rows.length, rows.length - y) };
}

/** The cell under a point of a canvas that shows the whole maze. It may lie outside the maze. */
export function cellAt(rows: string[], width: number, height: number, [x, y]: Point): Point {
  const { cell, left, top } = placing(rows, width, height);
  return [Math.floor((x - left) / cell), Math.floor((y - top) / cell)];
}

/** The pieces as a maze's text has them, before any game. */
export function piecesInRows(rows: string[]): Piece[] {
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

function drawHeat(context: Context, rows: string[], heat: number[]): void {
  const columns = rows[0]?.length ?? 1;
  for (const [index, warmth] of heat.entries()) {
    if (Number.isNaN(warmth)) continue;
    context.fillStyle = `hsl(${280 - 130 * warmth} 60% ${14 + 44 * warmth}%)`;
    context.fillRect((index % columns) - 0.5, Math.floor(index / columns) - 0.5, 1.02, 1.02);
  }
}

function drawPacman(context: Context, heading: Direction, gape: number): void {
  context.rotate(ANGLES[heading] * Math.PI);
  context.fillStyle = PACMAN;
  context.beginPath();
  context.moveTo(-0.08, 0);
  context.arc(0, 0, 0.42, gape, -gape);
  context.fill();
}

function drawGhost(context: Context, { agent, scared, unnumbered }: Piece, colour: string): void {
  context.fillStyle = scared ? SCARED : colour;
  context.beginPath();
  context.arc(0, -0.04, 0.39, Math.PI, 0);
  for (let tooth = 0; tooth <= 6; tooth++) context.lineTo(0.39 - tooth * 0.13, tooth % 2 ? 0.3 : 0.42);
  context.fill();
  for (const x of [-0.15, 0.15]) {
    disc(context, x, -0.16, scared ? 0.05 : 0.11, scared ? FLOOR : "#fff");
    if (!scared) disc(context, x, -0.15, 0.055, FLOOR);
  }
  // The number tells ghosts apart without colour; a scared one shows its timer.
  context.scale(0.02, 0.02);
  context.fillStyle = FLOOR;
  if (!unnumbered) context.fillText(scared ? `(${scared})` : String(agent), 0, 14);
}

export function drawMaze(
  context: Context,
  picture: MazePicture,
  width: number,
  height: number,
  ghostColours: string[],
  gape = 0.6,
): void {
  const { cell, left, top } = placing(picture.rows, width, height, picture.focus);
  const colourOf = (agent: number) => (agent > 0 && ghostColours[(agent - 1) % ghostColours.length]) || PACMAN;
  const upright = ([x, y]: Point): Point => [x, picture.rows.length - 1 - y];
  const isInSight = ({ at }: Piece) => {
    const [x, y] = upright(at);
    return left + (x + 1) * cell > 0 && left + x * cell < width && top + (y + 1) * cell > 0 && top + y * cell < height;
  };
  context.fillStyle = FLOOR;
  context.fillRect(0, 0, width, height);
  context.translate(left + cell / 2, top + cell / 2);
  context.scale(cell, cell);
  context.lineCap = context.lineJoin = "round";
  context.font = "bold 18px Inter, sans-serif";
  context.textAlign = "center";
  drawHeat(context, picture.rows, picture.heat ?? []);
  stampGround(context, picture.rows);
  drawLines(context, picture.lines ?? [], upright);
  const mover = picture.pieces.find(({ agent }) => agent === (picture.mover ?? 0));
  if (mover && picture.hint) drawHint(context, upright(mover.at), picture.hint);
  for (const piece of picture.pieces.filter(isInSight)) {
    // Pieces in one cell fan out, so that none is hidden.
    const crowd = picture.pieces.filter(({ at }) => at[0] === piece.at[0] && at[1] === piece.at[1]);
    context.save();
    context.translate(...upright(piece.at));
    if (crowd.length > 1) context.translate(0.4 * (crowd.indexOf(piece) / (crowd.length - 1) - 0.5), 0);
    if (piece.agent === 0) drawPacman(context, piece.heading, gape);
    else drawGhost(context, piece, colourOf(piece.agent));
    context.restore();
  }
  if (picture.cursor) {
    const frame = new Path2D();
    frame.rect(picture.cursor[0] - 0.5, picture.cursor[1] - 0.5, 1, 1);
    stroke(context, frame, 0.08, "#fff");
  }
}
