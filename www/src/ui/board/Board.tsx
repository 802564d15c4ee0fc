// The position that is being looked at, a move's future, or the two futures of a cut, in whichever game is on screen.
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Claim, GameKind, Position, RootMove } from "../../engine";
import { playing } from "../../state/game";
import { outlook, playFuture, shownPath } from "../../state/outlook";
import { reducedMotion } from "../../state/preferences";
import { mainSearch } from "../../state/steps";
import { world } from "../../state/world";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { GAMES } from "../../words/games";
import type { DiagramProps } from "./diagram";
import { MazeControls, MazeDiagram } from "./MazeBoard";
import { TicTacToeControls, TicTacToeDiagram } from "./TicTacToe";
import { TreeText } from "./TreeText";

interface PlayedBoard<Own> {
  Diagram: ComponentType<DiagramProps<Own>>;
  Controls: ComponentType<{ position: Own; ahead: number }>;
  /** Whether a whole round's moves are shown at once. */
  byRounds: boolean;
}

/** A game that is written out has its text for a board. */
const BOARDS: { [Kind in GameKind]: PlayedBoard<Extract<Position, { kind: Kind }>> | null } = {
  maze: { Diagram: MazeDiagram, Controls: MazeControls, byRounds: true },
  tree: null,
  tictactoe: { Diagram: TicTacToeDiagram, Controls: TicTacToeControls, byRounds: false },
};

const BEAT_MILLISECONDS = 450;

/** The part of a future that has been played so far. */
function usePlayback(line: number[], plays: boolean, pliesABeat: number): number[] {
  const name = plays && !reducedMotion.matches ? line.join() : null;
  const [played, setPlayed] = useState({ name, plies: 0 });
  const plies = played.name === name ? played.plies : 0;
  useEffect(() => {
    if (name === null) return setPlayed({ name, plies: 0 });
    if (plies >= line.length) return;
    const timer = setTimeout(setPlayed, BEAT_MILLISECONDS, { name, plies: plies + pliesABeat });
    return () => clearTimeout(timer);
  }, [name, plies]);
  return name === null ? line : line.slice(0, plies);
}

function MoveButtons({ moves, shown }: { moves: RootMove[]; shown: number | undefined }) {
  const { kind } = world.value.info;
  return (
    <div class="row wrap root-moves figures">
      {moves.map(({ index, name, label }) => (
        <button
          key={index}
          type="button"
          aria-pressed={index === shown}
          aria-disabled={!label}
          onClick={() => label && playFuture(index)}
        >
          {GAMES[kind].shortMove(name ?? "")} <b>{label || "?"}</b>
        </button>
      ))}
    </div>
  );
}

function Played({ board, roomy }: { board: PlayedBoard<Position>; roomy: boolean }) {
  const { Diagram, Controls, byRounds } = board;
  const { moves, sight } = outlook.value;
  const { kind, pliesPerRound } = world.value.info;
  const path = usePlayback(shownPath.value, sight.code === "future", byRounds ? pliesPerRound : 1);
  const position = mainSearch.value.position(path);

  const future = (name: "had" | "refutation", { end, who, value }: Claim) => (
    <figure class={name}>
      <figcaption>{joined(t[name](GAMES[kind].who(who), who.turn === "max", value))}</figcaption>
      <Diagram position={mainSearch.value.position(end)} path={end} moves={[]} closeUp />
    </figure>
  );
  // Two searches may know different things of a move, so Compare leaves the values to its trees.
  const hasValues = sight.code === "position" && path.length === 0 && !playing.value && !world.value.rival;
  return (
    <>
      {sight.code === "cut" && roomy ? (
        <div class="board futures">
          {future("had", sight.had)}
          {future("refutation", sight.refutation)}
        </div>
      ) : (
        <div class="board">
          <Diagram
            position={position}
            path={path}
            moves={hasValues ? moves : []}
            beat={sight.code === "future" ? BEAT_MILLISECONDS : undefined}
          />
          {sight.code === "future" && roomy && <MoveButtons moves={moves} shown={sight.end[0]} />}
        </div>
      )}
      <Controls position={position} ahead={path.length} />
    </>
  );
}

/** `roomy` says whether it has the side panel to itself. */
export function Board({ roomy }: { roomy: boolean }) {
  const board = BOARDS[world.value.info.kind] as PlayedBoard<Position> | null;
  return board ? <Played board={board} roomy={roomy} /> : <TreeText />;
}
