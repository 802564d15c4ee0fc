// Playing Pacman against the search's advice, or a ghost against its promise.

import { useEffect } from "preact/hooks";
import { isBlocked } from "../../state/core/dispatch";
import { session } from "../../state/core/session";
import { canMove, ghostToMove } from "../../state/play/game";
import {
  isPromiseDue,
  isUsersTurn,
  lastPromise,
  lastVerdict,
  steer,
  switchSides,
  valueReached,
} from "../../state/play/steering";
import { drawnScene } from "../../state/search/shown";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { word } from "../../words/games";
import { Button } from "../fields";
import { isTyping } from "../keys";

const PAD = {
  North: ["↑", "ArrowUp"],
  West: ["←", "ArrowLeft"],
  Stop: ["•", "s"],
  East: ["→", "ArrowRight"],
  South: ["↓", "ArrowDown"],
};

function Pad() {
  const allowed = (move: string) => isUsersTurn.value && !isBlocked(steer) && session.value.info.legal.includes(move);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const move = Object.entries(PAD).find(([, [, key]]) => key === event.key)?.[0];
      const elsewhere = isTyping(event.target) || document.querySelector("dialog");
      if (!move || elsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      steer(move);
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
          onClick={() => steer(move)}
        >
          {arrow}
        </button>
      ))}
    </div>
  );
}

function words(): string {
  const { lab, ply, moves } = drawnScene.value;
  const [{ challenge }, verdict, kept] = [lab, lastVerdict.value, lastPromise.value];
  if (!challenge)
    return verdict?.moves === moves && moves === session.value.info.moves ? verdict.text() : t.lab.steerPacman;
  if (!canMove.value) return joined(t.lab.gameEnded, t.lab.promiseKept(valueReached(), challenge.promised));
  return joined(
    kept?.until === challenge.from && t.lab.lastPromise(kept.reached, kept.promised),
    !isPromiseDue.value && t.lab.promise(challenge.promised, challenge.until - ply),
  );
}

/** One pad and one button serve both roles, so that the focus stays where it is. */
export function Steering() {
  const { challenge } = drawnScene.value.lab;
  const promises = session.value.source.maze?.promises;
  const canSwitch = challenge !== null || (promises && canMove.value && !ghostToMove.value);
  return (
    <>
      <div class="row steering">
        <Pad />
        {canSwitch && <Button onClick={switchSides}>{challenge ? t.lab.backToPacman : t.lab.steerGhost}</Button>}
      </div>
      <p class="steering-words" aria-live="polite">
        {words()}
      </p>
      {!promises && <p class="aside">{t.lab.steerNeeds}</p>}
    </>
  );
}
