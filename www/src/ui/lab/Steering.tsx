// Playing Pacman against the search's advice, or a ghost against its promise.
import { useEffect, useState } from "preact/hooks";
import { breakDown, searchWithin, using, writeNumber } from "../../engine";
import { afterMove, canMove, ghostToMove } from "../../state/game";
import { attempt } from "../../state/notice";
import { afresh } from "../../state/scenes";
import { result } from "../../state/steps";
import { pending, QUICK_WORK, scene, show, world } from "../../state/world";
import { t } from "../../words";
import { word } from "../../words/games";
import { Button } from "../fields";
import { isTyping } from "../keys";

const STEERED_GHOST = 1;
const PACMAN_THINKS_MILLISECONDS = 350;
const PAD = {
  North: ["↑", "ArrowUp"],
  West: ["←", "ArrowLeft"],
  Stop: ["•", "s"],
  East: ["→", "ArrowRight"],
  South: ["↓", "ArrowDown"],
};

function Pad({ active, onMove }: { active: boolean; onMove: (move: string) => void }) {
  const allowed = (move: string) => active && !pending.value && world.value.info.legal.includes(move);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const move = Object.entries(PAD).find(([, [, key]]) => key === event.key)?.[0];
      const elsewhere = isTyping(event.target) || document.querySelector("dialog");
      if (!move || elsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (allowed(move)) onMove(move);
    };
    // On the document, it comes before the page's own use of the arrows.
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
  return (
    <div class="pad">
      {Object.entries(PAD).map(([move, [arrow]]) => (
        <button
          key={move}
          type="button"
          style={{ gridArea: move }}
          aria-label={word(move)}
          title={word(move)}
          aria-disabled={!allowed(move)}
          onClick={() => allowed(move) && onMove(move)}
        >
          {arrow}
        </button>
      ))}
    </div>
  );
}

/** The move's exact value where that is quick to find, and otherwise what the search knows of it. */
function worthOf(move: string): string {
  const { game, info, main } = world.value;
  const path = [info.legal.indexOf(move)];
  const exact = searchWithin(game, { peek: path }, QUICK_WORK);
  return exact ? using(exact, (search) => writeNumber(search.result().value)) : main.node(path).label || "?";
}

function moveInChallenge(action: string | null, challenge = scene.value.lab.challenge): void {
  attempt(() => {
    const next = afterMove(action, STEERED_GHOST);
    show({ ...next, ply: Math.min(next.ply, challenge?.until ?? next.ply), lab: { ...next.lab, challenge } });
  });
}

function Ghost({ until, promised }: { until: number; promised: string }) {
  const { ply } = scene.value;
  const finished = ply >= until || !canMove.value;
  const pacmanMoves = !finished && !ghostToMove.value && !pending.value;
  useEffect(() => {
    const timer = pacmanMoves && setTimeout(() => moveInChallenge(null), PACMAN_THINKS_MILLISECONDS);
    return () => clearTimeout(timer || undefined);
  }, [pacmanMoves, ply]);
  return (
    <>
      <p aria-live="polite">
        {finished ? t.promiseKept(breakDown(world.value.game, []).total, promised) : t.promise(promised, until - ply)}
      </p>
      <Pad active={!finished && ghostToMove.value} onMove={moveInChallenge} />
      <Button
        onClick={() => attempt(() => show(ghostToMove.value && canMove.value ? afterMove(null) : afresh(scene.value)))}
      >
        {t.backToPacman}
      </Button>
    </>
  );
}

function Pacman() {
  const [verdict, setVerdict] = useState<{ moves: string; text: () => string } | null>(null);
  const [{ info, source }, { ply, moves }] = [world.value, scene.value];
  const move = (yours: string) =>
    attempt(() => {
      const [{ action, value }, worth, next] = [result.value, worthOf(yours), afterMove(yours)];
      const text = () =>
        yours === action
          ? t.sameMove(word(yours))
          : t.otherMove(word(yours), worth, word(action ?? ""), writeNumber(value));
      setVerdict({ moves: next.moves, text });
      show(next);
    });
  const challenge = () =>
    moveInChallenge(null, { from: ply, until: ply + info.plies, promised: writeNumber(result.value.value) });
  return (
    <>
      <p aria-live="polite">{verdict?.moves === moves && moves === info.moves ? verdict.text() : t.steerPacman}</p>
      <Pad active={!ghostToMove.value} onMove={move} />
      {source.maze?.promises ? (
        canMove.value && !ghostToMove.value && <Button onClick={challenge}>{t.steerGhost}</Button>
      ) : (
        <p class="aside">{t.steerNeeds}</p>
      )}
    </>
  );
}

export function Steering() {
  const { challenge } = scene.value.lab;
  return challenge ? <Ghost {...challenge} /> : <Pacman />;
}
