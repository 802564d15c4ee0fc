// Each game's board.
import type { GameKind, Position } from "../../engine";
import { ConnectFourDiagram } from "./ConnectFour";
import { DuelControls } from "./DuelControls";
import type { PlayedBoard } from "./diagram";
import { MazeControls, MazeDiagram } from "./MazeBoard";
import { NimControls, NimDiagram, NimRules } from "./Nim";
import { TicTacToeDiagram } from "./TicTacToe";

/** A game that is written out has its text for a board. */
export const BOARDS: { [Kind in GameKind]: PlayedBoard<Extract<Position, { kind: Kind }>> | null } = {
  maze: {
    Diagram: MazeDiagram,
    Controls: MazeControls,
    byRounds: true,
    aspect: ({ rows }) => (rows[0]?.length ?? 1) / rows.length,
  },
  tree: null,
  tictactoe: { Diagram: TicTacToeDiagram, Controls: DuelControls, byRounds: false, aspect: () => 1 },
  nim: { Diagram: NimDiagram, Controls: NimControls, Rules: NimRules, byRounds: false, aspect: () => 1 },
  connect4: { Diagram: ConnectFourDiagram, Controls: DuelControls, byRounds: false, aspect: () => 1 },
};
