// What a game's picture is given. The pictures read no state, so that any screen can show any position.

import type { ComponentType } from "preact";
import type { Line, LineRole } from "../../draw/lines";
import { moveTo, type Position, type RootMove, type Search } from "../../engine";

export interface DiagramProps<Position> {
  /** The real one. */
  position: Position;
  /** A board on which two lines would clash shows the first. */
  lines?: Line<Position>[];
  /** The root's moves, where their values are to be written on the board. */
  values?: RootMove[];
  /** The moves that can be pressed, and what that does. */
  legal?: string[];
  onMove?: (name: string) => void;
  /** The move that was just made, and one that is suggested. */
  lastMove?: string;
  hint?: string;
  /** The seat that is to move, in a game whose position does not show that. */
  mover?: number;
  /** While a game plays, the milliseconds until the next position. */
  beat?: number;
}

export interface PlayedBoard<Own> {
  Diagram: ComponentType<DiagramProps<Own>>;
  /** The settings of a game whose rules are in its source. */
  Rules?: ComponentType;
  /** What the caption says of a position. */
  remarks?: (position: Own) => string[];
  /** Whether pieces move about, so that several lines fit on one board and a whole round is shown at once. */
  hasPaths: boolean;
}

export const lineTo = (search: Search, path: number[], role: LineRole): Line<Position> => ({
  role,
  moves: path.map((_, ply) => moveTo(search, path.slice(0, ply + 1)).name ?? ""),
  end: search.position(path),
});

/** A board of cells has room for one line, and a plan would read as moves that have been made. */
export const lineToDraw = <Own>(lines: Line<Own>[]): Line<Own> | undefined => lines.find(({ role }) => role !== "plan");
