import type { ConnectFourPosition } from "../../engine";
import { isBlocked } from "../../state/core/dispatch";
import { session } from "../../state/core/session";
import { playMove } from "../../state/play/game";
import { imaginedMoves } from "../../state/search/boardOverlay";
import { t } from "../../words";
import type { DiagramProps } from "./diagram";

const ROWS_FROM_THE_TOP = [5, 4, 3, 2, 1, 0];

/** Discs that are only imagined are numbered in their order. */
export function ConnectFourDiagram({ position: { columns, four }, path, moves }: DiagramProps<ConnectFourPosition>) {
  const { legal } = session.value.info;
  const imagined = imaginedMoves(path);
  const column = (discs: string, index: number) => {
    const name = String(index + 1);
    const move = moves.find((move) => move.name === name);
    const plies = imagined.flatMap((played, ply) => (played === name ? ply + 1 : []));
    const hole = (row: number) => {
      const isInFour = four.some(([x, y]) => x === index && y === row);
      return (
        <i key={row} class={`${discs[row] ?? ""} ${isInFour ? "in-four" : ""}`}>
          {plies[row - (discs.length - plies.length)]}
        </i>
      );
    };
    return (
      <button
        key={name}
        type="button"
        class={move?.chosen ? "chosen" : ""}
        aria-label={t.search.list([
          t.boards.column(index + 1),
          ...Array.from(discs, (disc) => t.boards.discs[disc as "Y" | "R"]),
        ])}
        aria-description={move?.label}
        aria-disabled={isBlocked(playMove) || !legal.includes(name)}
        onClick={() => playMove(name)}
      >
        <b>{move?.label.replace("/", "\u200b/")}</b>
        <span>{ROWS_FROM_THE_TOP.map(hole)}</span>
        <small>{name}</small>
      </button>
    );
  };
  return (
    <div class="board-room">
      <div class="four figures">{columns.map(column)}</div>
    </div>
  );
}
