// The position that is being looked at, in whichever game is on screen.
import type { ComponentType } from "preact";
import type { GameKind, Position } from "../../engine";
import { mainSearch, shownPath } from "../../state/steps";
import { MazeBoard } from "./MazeBoard";
import { TicTacToe } from "./TicTacToe";
import { TreeText } from "./TreeText";

const BOARDS: { [Kind in GameKind]: ComponentType<{ position: Extract<Position, { kind: Kind }> }> } = {
  maze: MazeBoard,
  tree: TreeText,
  tictactoe: TicTacToe,
};

export function Board() {
  const position = mainSearch.value.position(shownPath.value);
  const OwnBoard = BOARDS[position.kind] as ComponentType<{ position: Position }>;
  return <OwnBoard position={position} />;
}
