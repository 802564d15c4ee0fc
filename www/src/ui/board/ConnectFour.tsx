import type { ConnectFourPosition } from "../../engine";
import { t } from "../../words";
import { type DiagramProps, lineToDraw } from "./diagram";
import { MoveTarget } from "./MoveTarget";

const ROWS_FROM_THE_TOP = [5, 4, 3, 2, 1, 0];

/** Imagined discs are pale, and numbered in their order. */
export function ConnectFourDiagram({
  position,
  lines = [],
  values = [],
  lastMove,
  hint,
  legal,
  onMove,
}: DiagramProps<ConnectFourPosition>) {
  const line = lineToDraw(lines);
  const { columns, four } = line?.end ?? position;
  const column = (discs: string, index: number) => {
    const name = String(index + 1);
    const move = values.find((move) => move.name === name);
    const plies = line?.moves.flatMap((played, ply) => (played === name ? ply + 1 : [])) ?? [];
    const real = discs.length - plies.length;
    const hole = (row: number) => {
      const isInFour = four.some(([x, y]) => x === index && y === row);
      const state = plies[row - real] ? "imagined" : name === lastMove && row === real - 1 ? "last" : "";
      return (
        <i key={row} class={`${discs[row] ?? ""} ${state} ${isInFour ? "in-four" : ""}`}>
          {plies[row - real]}
        </i>
      );
    };
    const label = t.search.list([
      t.boards.column(index + 1),
      ...Array.from(discs, (disc) => t.boards.discs[disc as "Y" | "R"]),
    ]);
    return (
      <MoveTarget
        key={name}
        {...{ name, label, legal, onMove }}
        class={move?.chosen || name === hint ? "chosen" : ""}
        value={move?.label}
      >
        <b>{move?.label}</b>
        <span>{ROWS_FROM_THE_TOP.map(hole)}</span>
        <small>{name}</small>
      </MoveTarget>
    );
  };
  return (
    <div class={`board-room ${line?.role ?? ""}`}>
      <div class="four figures">{columns.map(column)}</div>
    </div>
  );
}
