import { expect, test } from "vitest";
import "./browser.js";

const { placing } = await import("../../src/draw/maze");

test("a cropped maze holds Pacman and the ghosts near him whole", () => {
  const rows = Array(21).fill("%".repeat(40));
  const [width, height] = [192, 113];
  const near = [
    [9, 1],
    [8, 5],
    [11, 5],
  ];
  const { cell, left, top } = placing(rows, width, height, [...near, [38, 19]]);
  expect(cell).toBeGreaterThan(12);
  for (const [x, y] of near) {
    const [across, down] = [left + x * cell, top + (rows.length - 1 - y) * cell];
    expect(Math.min(across, down, width - across - cell, height - down - cell)).toBeGreaterThanOrEqual(0);
  }
});
