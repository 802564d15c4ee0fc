// Draws a maze on a canvas. The context counts in cells, with (0, 0) the centre of the top left one.
import type { Direction, PieceSnapshot, Stride } from "../engine";

type Context = CanvasRenderingContext2D;
type Point = [number, number];

export interface Piece extends PieceSnapshot {
  /** 0 for Pacman. */
  agent: number;
  /** A `G` in the editor, whose place in the order is not settled. */
  unnumbered?: boolean;
}

export interface MazePicture {
  rows: string[];
  pieces: Piece[];
  trail?: Stride[];
  /** From 0 to 1 for each cell, row by row; NaN where there is none. */
  heat?: number[];
  cursor?: Point;
  /** Where to look, if the whole maze would be too small to read. y grows upward, as for a piece. */
  focus?: Point;
}

const FLOOR = "#0c1226";
const WALL = "#4468e8";
const WALL_CORE = "#1a2a6b";
const FOOD = "#ffe9c9";
const PACMAN = "#ffd23f";
const SCARED = "#c9d6ff";
const ANGLES: Record<Direction, number> = { East: 0, South: 0.5, West: 1, North: 1.5, Stop: 0 };

/** In pixels. */
const SMALLEST_FOCUSED_CELL = 19;

/** Where a maze lies on a canvas: the size of a cell, and the top left corner. */
export function placing(
  rows: string[],
  width: number,
  height: number,
  focus?: Point,
): { cell: number; left: number; top: number } {
  const columns = rows[0]?.length ?? 1;
  const whole = Math.min(width / columns, height / rows.length);
  const cell = focus && whole < 0.75 * SMALLEST_FOCUSED_CELL ? SMALLEST_FOCUSED_CELL : whole;
  const corner = (room: number, cells: number, centre: number) =>
    cell * cells <= room
      ? (room - cell * cells) / 2
      : Math.min(0, Math.max(room - cell * cells, room / 2 - cell * centre));
  const [x, y] = focus ?? [0, 0];
  return { cell, left: corner(width, columns, x + 0.5), top: corner(height, rows.length, rows.length - y - 0.5) };
}

function disc(context: Context, x: number, y: number, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

function stroke(context: Context, path: Path2D, width: number, colour: string): void {
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke(path);
}

function drawWalls(context: Context, rows: string[]): void {
  const [walls, blocks] = [new Path2D(), new Path2D()];
  const isWall = (x: number, y: number) => rows[y]?.[x] === "%";
  rows.forEach((row, y) => {
    for (const { index: x } of row.matchAll(/%/g)) {
      walls.moveTo(x + (isWall(x + 1, y) ? 1 : 0.001), y);
      walls.lineTo(x, y);
      if (isWall(x, y + 1)) walls.lineTo(x, y + 1);
      if (isWall(x + 1, y) && isWall(x, y + 1) && isWall(x + 1, y + 1)) blocks.rect(x, y, 1, 1);
    }
  });
  stroke(context, walls, 0.56, WALL);
  stroke(context, walls, 0.4, WALL_CORE);
  context.fillStyle = WALL_CORE;
  context.fill(blocks);
}

/** One for each size of board that is on screen by turns. */
const KEPT_WALLS = 3;
const wallPictures = new Map<string, HTMLCanvasElement>();

/** Walls are slow to stroke and seldom change, so pictures of them are kept. */
function stampWalls(context: Context, rows: string[]): void {
  const { a: cell, e: left, f: top } = context.getTransform();
  const key = `${cell} ${rows.join().replace(/[^%,]/g, " ")}`;
  const size = { width: Math.ceil(cell * (rows[0]?.length ?? 0)), height: Math.ceil(cell * rows.length) };
  if (size.width * size.height === 0) return;
  let picture = wallPictures.get(key);
  if (!picture) {
    picture = Object.assign(document.createElement("canvas"), size);
    const own = picture.getContext("2d") as Context;
    own.setTransform(cell, 0, 0, cell, cell / 2, cell / 2);
    own.lineCap = own.lineJoin = "round";
    drawWalls(own, rows);
    if (wallPictures.size >= KEPT_WALLS) wallPictures.clear();
    wallPictures.set(key, picture);
  }
  context.save();
  context.resetTransform();
  context.drawImage(picture, Math.round(left - cell / 2), Math.round(top - cell / 2));
  context.restore();
}

function drawCells(context: Context, { rows, heat }: MazePicture): void {
  const { a: cell, f: top } = context.getTransform();
  // A dot of three pixels looks the same square, and is far quicker to draw.
  const tiny = cell < 14;
  const food = new Path2D();
  rows.forEach((row, y) => {
    if (top + (y + 1) * cell < 0 || top + (y - 1) * cell > context.canvas.height) return;
    for (let x = 0; x < row.length; x++) {
      const warmth = heat?.[y * row.length + x] ?? Number.NaN;
      if (!Number.isNaN(warmth)) {
        context.fillStyle = `hsl(${280 - 130 * warmth} 60% ${14 + 44 * warmth}%)`;
        context.fillRect(x - 0.5, y - 0.5, 1.02, 1.02);
      }
      if (row[x] === "." && tiny) food.rect(x - 0.11, y - 0.11, 0.22, 0.22);
      else if (row[x] === "." || row[x] === "o") {
        food.moveTo(x, y);
        food.arc(x, y, row[x] === "." ? 0.12 : 0.28, 0, 2 * Math.PI);
      }
    }
  });
  context.fillStyle = FOOD;
  context.fill(food);
  stampWalls(context, rows);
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

function addStride(path: Path2D, [x, y]: Point, [toX, toY]: Point): void {
  if (x === toX && y === toY) {
    path.moveTo(x + 0.5, y);
    path.arc(x, y, 0.5, 0, 2 * Math.PI);
  } else {
    // The head stops short, where the mover does not cover it.
    const angle = Math.atan2(toY - y, toX - x);
    const tip: Point = [x + (toX - x) * 0.55, y + (toY - y) * 0.55];
    path.moveTo(x, y);
    path.lineTo(toX, toY);
    for (const side of [-2.4, 2.4]) {
      path.moveTo(...tip);
      path.lineTo(tip[0] + 0.24 * Math.cos(angle + side), tip[1] + 0.24 * Math.sin(angle + side));
    }
  }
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
  context.font = "bold 18px Arial, sans-serif";
  context.textAlign = "center";
  drawCells(context, picture);
  for (const { agent } of picture.pieces) {
    const way = new Path2D();
    for (const stride of picture.trail ?? [])
      if (stride.agent === agent) addStride(way, upright(stride.from), upright(stride.to));
    stroke(context, way, 0.11, colourOf(agent));
  }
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
