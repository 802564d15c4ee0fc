import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prepare } from "../../draw/marks";
import { drawMaze, type Piece } from "../../draw/maze";
import { constants, type MazePosition, writeNumber } from "../../engine";
import { reducedMotion } from "../../state/browser/preferences";
import { playing, speed } from "../../state/play/game";
import { currentGame, drawnScene } from "../../state/search/shown";
import { t } from "../../words";
import { GAMES } from "../../words/games";
import { wordRefusal } from "../../words/problems";
import { useSize } from "../hooks";
import type { DiagramProps } from "./diagram";
import { GameControls } from "./GameControls";
import { useHeat } from "./heat";
import { MoveArrows } from "./MoveArrows";

const STEP_MILLISECONDS = 140;

const isHeated = computed(() => drawnScene.value.mode === "lab" && drawnScene.value.lab.heat);

/** A piece glides to a neighbouring cell and jumps to any other. */
function between(from: Piece | undefined, to: Piece, share: number): Piece {
  if (!from || Math.hypot(to.at[0] - from.at[0], to.at[1] - from.at[1]) > 1.5) return to;
  return { ...to, at: [from.at[0] + (to.at[0] - from.at[0]) * share, from.at[1] + (to.at[1] - from.at[1]) * share] };
}

/** The middle of Pacman's way. */
function centreOfAction({ trail, agents }: MazePosition): [number, number] {
  const end = agents[0]?.at ?? [0, 0];
  const start = trail.find(({ agent }) => agent === 0)?.from ?? end;
  return [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
}

export function MazeDiagram({ position, path, moves, closeUp, beat }: DiagramProps<MazePosition>) {
  const [holder, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const drawn = useRef<Piece[]>([]);
  const size = useSize(holder);
  const { ghostColours } = constants();
  const game = currentGame.value;
  const heat = useHeat(isHeated.value, position.rows, path, size);
  const pieces = position.agents.map((piece, agent) => ({ ...piece, agent }));

  useLayoutEffect(() => {
    const [from, began] = [drawn.current, performance.now()];
    const glides = !closeUp && pieces.some(({ at }, agent) => String(at) !== String(from[agent]?.at ?? at));
    const duration = beat ?? (playing.peek() ? 1000 / speed.peek() : STEP_MILLISECONDS);
    const focus = closeUp ? centreOfAction(position) : undefined;
    let frame = 0;
    const draw = () => {
      const share = glides && !reducedMotion.matches ? Math.min(1, (performance.now() - began) / duration) : 1;
      drawn.current = pieces.map((piece) => between(from[piece.agent], piece, share));
      const picture = {
        rows: position.rows,
        pieces: drawn.current,
        trail: position.trail,
        heat: heat.shades,
        cursor: heat.cursor,
        focus,
      };
      const context = prepare(canvas.current as HTMLCanvasElement, size.width, size.height);
      drawMaze(context, picture, size.width, size.height, ghostColours, 0.6 - 0.5 * Math.sin(share * Math.PI));
      if (share < 1) frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  }, [game, String(path), size, heat.shades, heat.cursor]);

  const places = pieces.map(
    ({ agent, at }) => `${GAMES.maze.who({ agent, turn: "max", name: null })} (${at.join(", ")})`,
  );
  return (
    <>
      <div
        class="maze canvas"
        ref={holder}
        {...heat.listeners}
        style={{ aspectRatio: `${position.rows[0]?.length} / ${position.rows.length}` }}
      >
        <canvas ref={canvas} role="img" aria-label={t.search.list([t.frame.maze, ...places])} />
        {moves.length > 0 && size.width > 0 && <MoveArrows position={position} moves={moves} size={size} />}
      </div>
      {heat.caption && (
        <p class="aside figures" aria-live="polite">
          {heat.caption}
        </p>
      )}
      {heat.refusal && <p class="problem">{wordRefusal(heat.refusal)}</p>}
    </>
  );
}

export function MazeControls({ position: { outcome, score }, ahead }: { position: MazePosition; ahead: number }) {
  const ending = outcome === "unfinished" ? [] : [t.frame.outcomes[outcome]];
  return <GameControls ahead={ahead} remarks={[t.frame.score(writeNumber(score)), ...ending]} />;
}
