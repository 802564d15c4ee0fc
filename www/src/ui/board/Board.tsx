// The position that is being looked at, a move's future, or the two futures of a cut, in whichever game is on screen.
import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Claim, GameKind, Position, RootMove } from "../../engine";
import { playing } from "../../state/game";
import { outlook, playFuture, shownPath } from "../../state/outlook";
import { reducedMotion } from "../../state/preferences";
import { mainSearch } from "../../state/steps";
import { world } from "../../state/world";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { GAMES } from "../../words/games";
import { useSize } from "../hooks";
import type { DiagramProps } from "./diagram";
import { MazeControls, MazeDiagram } from "./MazeBoard";
import { TicTacToeControls, TicTacToeDiagram } from "./TicTacToe";
import { TreeText } from "./TreeText";

interface PlayedBoard<Own> {
  Diagram: ComponentType<DiagramProps<Own>>;
  Controls: ComponentType<{ position: Own; ahead: number }>;
  /** Whether a whole round's moves are shown at once. */
  byRounds: boolean;
  /** Its width over its height. */
  aspect: (position: Own) => number;
}

/** A game that is written out has its text for a board. */
const BOARDS: { [Kind in GameKind]: PlayedBoard<Extract<Position, { kind: Kind }>> | null } = {
  maze: {
    Diagram: MazeDiagram,
    Controls: MazeControls,
    byRounds: true,
    aspect: ({ rows }) => (rows[0]?.length ?? 1) / rows.length,
  },
  tree: null,
  tictactoe: { Diagram: TicTacToeDiagram, Controls: TicTacToeControls, byRounds: false, aspect: () => 1 },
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

/** Side by side or one above the other, whichever makes them larger. */
function Futures({ board, had, refutation }: { board: PlayedBoard<Position>; had: Claim; refutation: Claim }) {
  const holder = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(holder);
  const positions = { had: mainSearch.value.position(had.end), refutation: mainSearch.value.position(refutation.end) };
  const caption = ({ who, round, value }: Claim, word: typeof t.had) =>
    joined(word(GAMES[world.value.info.kind].who(who), who.turn === "max", value, round));
  const future = (name: "had" | "refutation", claim: Claim) => (
    <figure class={name}>
      <figcaption>{caption(claim, t[name])}</figcaption>
      <board.Diagram position={positions[name]} path={claim.end} moves={[]} closeUp />
    </figure>
  );
  return (
    <div class={`board futures ${width > height * board.aspect(positions.had) ? "abreast" : ""}`} ref={holder}>
      {future("had", had)}
      {future("refutation", refutation)}
    </div>
  );
}

function Played({ board, roomy }: { board: PlayedBoard<Position>; roomy: boolean }) {
  const { Diagram, Controls, byRounds } = board;
  const { moves, sight } = outlook.value;
  const { pliesPerRound } = world.value.info;
  const path = usePlayback(shownPath.value, sight.code === "future", byRounds ? pliesPerRound : 1);
  const position = mainSearch.value.position(path);

  // Two searches may know different things of a move, so Compare leaves the values to its trees.
  const hasValues = sight.code === "position" && path.length === 0 && !playing.value && !world.value.rival;
  return (
    <>
      {sight.code === "cut" && roomy ? (
        <Futures board={board} had={sight.had} refutation={sight.refutation} />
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
