// A maze's walls and food. They are slow to draw and change little, so pictures of them are kept.
import { type Context, disc, stroke } from "./shapes";

const WALL = "#4468e8";
const WALL_CORE = "#1a2a6b";
const FOOD = "#ffe9c9";
const RADII: Record<string, number> = { ".": 0.12, o: 0.28 };
/** A radius in pixels, below which nothing looks round. */
const SMALLEST_DISC = 0.75;
/** One for each size of board that is on screen by turns. */
const KEPT = 3;
/** Of a close-up with more pixels than this, only the part in sight is pictured. */
const LARGEST_PICTURE = 4_000_000;

interface Ground {
  context: Context;
  /** The food that it shows. */
  rows: string[];
}

const grounds = new Map<string, Ground>();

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

function groundOf(rows: string[], cell: number): Ground {
  const key = `${cell} ${rows.join().replace(/[^%,]/g, " ")}`;
  const kept = grounds.get(key);
  if (kept) return kept;
  const size = { width: Math.ceil(cell * (rows[0]?.length ?? 0)), height: Math.ceil(cell * rows.length) };
  const context = Object.assign(document.createElement("canvas"), size).getContext("2d") as Context;
  context.setTransform(cell, 0, 0, cell, cell / 2, cell / 2);
  context.lineCap = context.lineJoin = "round";
  drawWalls(context, rows);
  if (grounds.size >= KEPT) grounds.clear();
  const ground = { context, rows: [] };
  grounds.set(key, ground);
  return ground;
}

/** A square of the disc's area. It is much quicker to draw, and a large maze has tens of thousands. */
function speck(context: Context, x: number, y: number, radius: number): void {
  const side = radius * Math.sqrt(Math.PI);
  context.fillRect(x - side / 2, y - side / 2, side, side);
}

function updateFood(ground: Ground, rows: string[], cell: number): void {
  ground.context.fillStyle = FOOD;
  for (const [y, row] of rows.entries()) {
    const drawn = ground.rows[y] ?? "";
    for (let x = 0; row !== drawn && x < row.length; x++) {
      const [was, radius] = [RADII[drawn.charAt(x)], RADII[row.charAt(x)]];
      if (was === radius) continue;
      if (was) ground.context.clearRect(x - 0.5, y - 0.5, 1, 1);
      if (!radius) continue;
      if (radius * cell < SMALLEST_DISC) speck(ground.context, x, y, radius);
      else disc(ground.context, x, y, radius, FOOD);
    }
  }
  ground.rows = rows;
}

/** The context counts in cells, with (0, 0) the centre of the top left one. */
export function stampGround(context: Context, allRows: string[]): void {
  const { a: cell, e: left, f: top } = context.getTransform();
  const pixels = cell * cell * allRows.length * (allRows[0]?.length ?? 0);
  if (pixels === 0) return;
  const inSight = (corner: number, room: number): [number, number] =>
    pixels > LARGEST_PICTURE
      ? [Math.max(0, Math.floor(-corner / cell) - 1), Math.ceil((room - corner) / cell) + 2]
      : [0, Infinity];
  const across = inSight(left, context.canvas.width);
  const down = inSight(top, context.canvas.height);
  const rows = allRows.slice(...down).map((row) => row.slice(...across));
  const ground = groundOf(rows, cell);
  updateFood(ground, rows, cell);

  context.save();
  context.resetTransform();
  context.drawImage(
    ground.context.canvas,
    Math.round(left + (across[0] - 0.5) * cell),
    Math.round(top + (down[0] - 0.5) * cell),
  );
  context.restore();
}
