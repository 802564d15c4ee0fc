import { useState } from "preact/hooks";
import type { TicTacToePosition } from "../../engine";
import { advance, afterMove } from "../../state/game";
import { attempt } from "../../state/notice";
import { showUndoably } from "../../state/scenes";
import { pending, world } from "../../state/world";
import { t } from "../../words";
import { Check } from "../fields";
import { GameControls } from "./GameControls";

/** `cells` may lie some moves ahead of the game; those marks are drawn faintly. */
export function TicTacToe({ position: { cells } }: { position: TicTacToePosition }) {
  const [replies, setReplies] = useState(true);
  const { legal } = world.value.info;
  const now = world.value.game.position() as TicTacToePosition;
  const play = (cell: string) =>
    attempt(() => {
      showUndoably(afterMove(cell));
      if (replies && !pending.value) advance();
    });
  return (
    <>
      <div class="noughts">
        {["1", "2", "3", "4", "5", "6", "7", "8", "9"].map((cell, index) => {
          const piece = cells[index]?.replace(".", "") ?? "";
          const imagined = now.cells[index] !== cells[index];
          return (
            <button
              key={cell}
              type="button"
              class={imagined ? "imagined" : ""}
              aria-label={t.cell(index + 1, piece)}
              aria-disabled={!legal.includes(cell)}
              onClick={() => legal.includes(cell) && play(cell)}
            >
              {piece || <small>{cell}</small>}
            </button>
          );
        })}
      </div>
      <Check label={t.searchReplies} value={replies} onChange={setReplies} />
      <GameControls />
    </>
  );
}
