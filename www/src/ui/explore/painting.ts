// Edits to a maze's rows of symbols.
import type { Point } from "../../draw/shapes";

/** There is only one Pacman, so painting him moves him. */
export function painted(rows: string[], [x, y]: Point, symbol: string): string[] {
  const cleared = symbol === "P" ? rows.map((row) => row.replaceAll("P", " ")) : rows;
  return cleared.map((row, index) => (index === y ? row.slice(0, x) + symbol + row.slice(x + 1) : row));
}

/** The cells after `from` on a straight line to `to`, each sharing a side with the last so that a wall has no gap. */
export function cellsOnTheWay(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const cells: Point[] = [];
  let [x, y] = [0, 0];
  while (x < across || y < down) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    cells.push([from[0] + x * Math.sign(to[0] - from[0]), from[1] + y * Math.sign(to[1] - from[1])]);
  }
  return cells;
}

/** The right and bottom borders move with the new size. */
export function resized(rows: string[], width: number, height: number): string[] {
  const stretch = <T>(items: T[], length: number, filler: (index: number) => T): T[] => {
    const inner = items.slice(0, -1);
    return Array.from({ length }, (_, index) => (index === length - 1 ? items.at(-1) : inner[index]) ?? filler(index));
  };
  const tall = stretch(rows, height, () => `%${" ".repeat(Math.max(0, (rows[0]?.length ?? 0) - 2))}%`);
  return tall.map((row, y) => stretch([...row], width, () => (y === 0 || y === height - 1 ? "%" : " ")).join(""));
}
