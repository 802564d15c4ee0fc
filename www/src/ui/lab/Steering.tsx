// Playing Pacman against the search's advice, or a ghost against its promise.
import { useEffect, useState } from "preact/hooks";
import { breakDown, type Scene, searchWithin, using, writeNumber } from "../../engine";
import { afterMove, canMove, ghostToMove } from "../../state/game";
import { attempt } from "../../state/notice";
import { resetView } from "../../state/scenes";
import { change } from "../../state/screen";
import { movesOf, pending, QUICK_MILLISECONDS, scene, session, show } from "../../state/session";
import { result } from "../../state/steps";
import { t } from "../../words";
import { joined } from "../../words/explain";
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
  const allowed = (move: string) => active && !pending.value && session.value.info.legal.includes(move);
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
  const { game, info, main } = session.value;
  const path = [info.legal.indexOf(move)];
  const exact = searchWithin(game, { peek: path }, QUICK_MILLISECONDS);
  return exact ? using(exact, (search) => writeNumber(search.result().value)) : main.node(path).label || "?";
}

type Challenge = NonNullable<Scene["lab"]["challenge"]>;

/** What the search promises from the position on screen. */
function promiseFromHere(): Challenge {
  const { ply } = scene.value;
  return { from: ply, until: ply + session.value.info.plies, promised: writeNumber(result.value.value) };
}

function afterMoveIn(challenge: Challenge, action: string | null): Scene {
  const next = afterMove(action, STEERED_GHOST);
  const ply = Math.min(next.ply, challenge.until);
  return { ...next, ply, moves: movesOf(next).slice(0, ply).join(" "), lab: { ...next.lab, challenge } };
}

interface Steered {
  words: string;
  /** Whether it is the user's turn. */
  active: boolean;
  onMove: (move: string) => void;
}

/** When a promise has been kept, the search makes the next one, until the game ends. */
function useGhost(challenge: Challenge | null): Steered | undefined {
  const [kept, setKept] = useState<{ ply: number; reached: string; promised: string } | null>(null);
  const [{ ply }, { game, info }] = [scene.value, session.value];
  const goesOn = challenge !== null && canMove.value && !pending.value;
  const isDue = challenge !== null && (ply >= challenge.until || !canMove.value);
  const isYourTurn = ply % info.pliesPerRound === STEERED_GHOST;
  const reached = isDue ? breakDown(game, []).total : "";

  useEffect(() => {
    if (!goesOn) return;
    if (isDue) {
      setKept({ ply, reached, promised: challenge.promised });
      attempt(() => show({ ...scene.value, lab: { ...scene.value.lab, challenge: promiseFromHere() } }));
    } else if (!isYourTurn) {
      const timer = setTimeout(() => attempt(() => show(afterMoveIn(challenge, null))), PACMAN_THINKS_MILLISECONDS);
      return () => clearTimeout(timer);
    }
  }, [goesOn, isDue, ply]);

  if (!challenge) return undefined;
  const last = kept?.ply === challenge.from && t.lastPromise(kept.reached, kept.promised);
  const words = canMove.value
    ? joined(last, !isDue && t.promise(challenge.promised, challenge.until - ply))
    : joined(t.gameEnded, t.promiseKept(reached, challenge.promised));
  const onMove = (move: string) => attempt(() => change(afterMoveIn(challenge, move)));
  return { words, active: !isDue && isYourTurn, onMove };
}

function usePacman(): Steered {
  const [verdict, setVerdict] = useState<{ moves: string; text: () => string } | null>(null);
  const [{ info }, { moves }] = [session.value, scene.value];
  const onMove = (yours: string) =>
    attempt(() => {
      const [{ action, value }, worth, next] = [result.value, worthOf(yours), afterMove(yours)];
      const text = () =>
        yours === action
          ? t.sameMove(word(yours))
          : t.otherMove(word(yours), worth, word(action ?? ""), writeNumber(value));
      setVerdict({ moves: next.moves, text });
      change(next);
    });
  const words = verdict?.moves === moves && moves === info.moves ? verdict.text() : t.steerPacman;
  return { words, active: !ghostToMove.value, onMove };
}

function steerGhost(): void {
  attempt(() => change(afterMoveIn(promiseFromHere(), null)));
}

function steerPacman(): void {
  attempt(() => change(ghostToMove.value && canMove.value ? afterMove(null) : resetView(scene.value)));
}

/** One pad and one button serve both roles, so that the focus stays where it is. */
export function Steering() {
  const { challenge } = scene.value.lab;
  const [ghost, pacman] = [useGhost(challenge), usePacman()];
  const { words, active, onMove } = ghost ?? pacman;
  const promises = session.value.source.maze?.promises;
  const canSwitch = challenge !== null || (promises && canMove.value && !ghostToMove.value);
  return (
    <>
      <div class="row steering">
        <Pad active={active} onMove={onMove} />
        {canSwitch && (
          <Button onClick={challenge ? steerPacman : steerGhost}>{challenge ? t.backToPacman : t.steerGhost}</Button>
        )}
      </div>
      <p class="steering-words" aria-live="polite">
        {words}
      </p>
      {!promises && <p class="aside">{t.steerNeeds}</p>}
    </>
  );
}
