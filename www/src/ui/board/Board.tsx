// The position that is being looked at, the line after a move, or two lines side by side, in whichever game is on screen.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Position, RootMove } from "../../engine";
import { reducedMotion } from "../../state/browser/preferences";
import { session } from "../../state/core/session";
import { playing } from "../../state/play/game";
import { boardOverlay, playVariation, shownPath } from "../../state/search/boardOverlay";
import { mainSearch } from "../../state/search/steps";
import { GAMES } from "../../words/games";
import { BOARDS } from "./boards";
import type { PlayedBoard } from "./diagram";
import { TreeText } from "./TreeText";
import { type Pair, Variations } from "./Variations";

const BEAT_MILLISECONDS = 450;

/** A playout is long, and its single moves matter little. */
const PLAYOUT_BEAT_MILLISECONDS = 110;

/** The part of a line that has been played so far. Without a `beat` that is all of it. */
function usePlayback(line: number[], from: number, beat: number | undefined, pliesABeat: number): number[] {
  const name = beat && !reducedMotion.matches ? line.join() : null;
  const [played, setPlayed] = useState({ name, plies: 0 });
  const plies = played.name === name ? played.plies : from;
  useEffect(() => {
    if (name === null) return setPlayed({ name, plies: 0 });
    if (plies >= line.length) return;
    const timer = setTimeout(setPlayed, beat, { name, plies: plies + pliesABeat });
    return () => clearTimeout(timer);
  }, [name, plies]);
  return name === null ? line : line.slice(0, plies);
}

function MoveButtons({ moves, shown }: { moves: RootMove[]; shown: number | undefined }) {
  const { kind } = session.value.info;
  return (
    <div class="row wrap root-moves figures">
      {moves.map(({ index, name, label }) => (
        <button
          key={index}
          type="button"
          aria-pressed={index === shown}
          aria-disabled={!label}
          onClick={() => label && playVariation(index)}
        >
          {GAMES[kind].shortMove(name ?? "")} <b>{label || "?"}</b>
        </button>
      ))}
    </div>
  );
}

/**
 * A view that stays where it was, unseen, while another is shown. Setting up its canvases again would take half a
 * frame, and scrubbing changes views all the time.
 */
function Kept({ children }: { children: VNode | false }) {
  const search = mainSearch.value;
  const kept = useRef({ search, view: children });
  if (children || kept.current.search !== search) kept.current = { search, view: children };
  return <div class={children ? "view" : "view put-away"}>{kept.current.view}</div>;
}

function Played({ board, roomy }: { board: PlayedBoard<Position>; roomy: boolean }) {
  const { Diagram, Controls, byRounds } = board;
  const { moves, highlight } = boardOverlay.value;
  const pair: Pair | false = (highlight.code === "cut" || highlight.code === "transposition") && roomy && highlight;
  const isVariation = highlight.code === "variation";
  const beat = isVariation ? BEAT_MILLISECONDS : highlight.code === "playout" ? PLAYOUT_BEAT_MILLISECONDS : undefined;
  const line = pair && pair.code === "cut" ? [] : shownPath.value;
  const from = highlight.code === "playout" ? highlight.from : 0;
  const path = usePlayback(line, from, beat, byRounds ? session.value.info.pliesPerRound : 1);
  const position = mainSearch.value.position(path);
  // Two searches may know different things of a move, so Compare leaves the values to its trees.
  const hasValues = highlight.code === "position" && path.length === 0 && !playing.value && !session.value.rival;
  const single = (
    <>
      <Diagram position={position} path={path} moves={hasValues ? moves : []} beat={beat} />
      {isVariation && roomy && <MoveButtons moves={moves} shown={highlight.end[0]} />}
    </>
  );
  return (
    <>
      <div class="board">
        <Kept>{!pair && single}</Kept>
        {roomy && <Kept>{pair && <Variations board={board} pair={pair} />}</Kept>}
      </div>
      <Controls position={position} ahead={path.length} />
    </>
  );
}

/** `roomy` says whether it has the side panel to itself. */
export function Board({ roomy }: { roomy: boolean }) {
  const board = BOARDS[session.value.info.kind] as PlayedBoard<Position> | null;
  return board ? <Played board={board} roomy={roomy} /> : <TreeText />;
}
