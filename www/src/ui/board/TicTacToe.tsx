import { signal } from "@preact/signals";
import { moveTo, type TicTacToePosition } from "../../engine";
import { advance, afterMove } from "../../state/game";
import { attempt } from "../../state/notice";
import { change } from "../../state/screen";
import { pending, world } from "../../state/world";
import { t } from "../../words";
import { Check } from "../fields";
import type { DiagramProps } from "./diagram";
import { GameControls } from "./GameControls";

const CELLS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const replies = signal(true);

function play(cell: string): void {
  attempt(() => {
    change(afterMove(cell));
    if (replies.value && !pending.value) advance();
  });
}

/** `cells` may lie some moves ahead of the game; those marks are drawn faintly, and numbered. */
export function TicTacToeDiagram({ position: { cells }, path, moves }: DiagramProps<TicTacToePosition>) {
  const { legal } = world.value.info;
  const imagined = path.map((_, ply) => moveTo(world.value.main, path.slice(0, ply + 1)).name);
  return (
    <div class="noughts-room">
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
              aria-label={t.cell(index + 1, piece)}
              aria-description={move?.label}
              aria-disabled={!legal.includes(cell)}
              onClick={() => legal.includes(cell) && play(cell)}
            >
              {!piece && <small>{cell}</small>}
              {piece || <span>{move?.label}</span>}
              {ahead > 0 && <sub>{ahead}</sub>}
            </button>
          );
        })}
      </div>
    </div>
  );
}

export function TicTacToeControls({ ahead }: { ahead: number }) {
  const setReplies = (on: boolean) => {
    replies.value = on;
  };
  return (
    <>
      <GameControls ahead={ahead} />
      <Check label={t.searchReplies} value={replies.value} onChange={setReplies} />
    </>
  );
}
