import type { ComponentType } from "preact";
import type { RootMove } from "../../engine";

/** What a game's picture of a position is given. */
export interface DiagramProps<Position> {
  position: Position;
  /** From the game's present position to this one. */
  path: number[];
  /** The root's moves, where their values are to be written on the board. */
  moves: RootMove[];
  /** It is one of two small pictures, and may show only where the action is. */
  closeUp?: boolean;
  /** While a variation plays, the milliseconds until the next position. */
  beat?: number;
}

export interface PlayedBoard<Own> {
  Diagram: ComponentType<DiagramProps<Own>>;
  Controls: ComponentType<{ position: Own; ahead: number }>;
  /** The settings of a game whose rules are in its source. */
  Rules?: ComponentType;
  /** Whether a whole round's moves are shown at once. */
  byRounds: boolean;
  /** Its width over its height. */
  aspect: (position: Own) => number;
}
