import type { TicTacToePosition } from "../../engine";
import { isBlocked } from "../../state/core/dispatch";
import { session } from "../../state/core/session";
import { playMove } from "../../state/play/game";
import { imaginedMoves } from "../../state/search/boardOverlay";
import { t } from "../../words";
import type { DiagramProps } from "./diagram";

const CELLS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/** `cells` may lie some moves ahead of the game; those marks are drawn faintly, and numbered. */
export function TicTacToeDiagram({ position: { cells }, path, moves }: DiagramProps<TicTacToePosition>) {
  const { legal } = session.value.info;
  const imagined = imaginedMoves(path);
  return (
    <div class="board-room">
      <div class="noughts">
        {CELLS.map((cell, index) => {
          const piece = cells[index]?.replace(".", "") ?? "";
          const move = moves.find(({ name }) => name === cell);
          const ahead = imagined.indexOf(cell) + 1;
          return (
            <button
              key={cell}
              type="button"
              class={ahead ? "imagined" : move?.chosen ? "chosen" : ""}
              aria-label={t.boards.cell(index + 1, piece)}
              aria-description={move?.label}
              aria-disabled={isBlocked(playMove) || !legal.includes(cell)}
              onClick={() => playMove(cell)}
            >
              {!piece && <small>{cell}</small>}
              {piece || <span>{move?.label.replace("/", "\u200b/")}</span>}
              {ahead > 0 && <sub>{ahead}</sub>}
            </button>
          );
        })}
      </div>
    </div>
  );
}
