// Steering in a maze, by keys or by buttons.

import { useEffect } from "preact/hooks";
import { presenting } from "../../state/browser/preferences";
import { steer } from "../../state/play/opponent";
import { shown } from "../../state/play/shown";
import { t } from "../../words";
import { word } from "../../words/games";
import { isTyping } from "../keys";

const PAD = {
  North: ["↑", "ArrowUp"],
  West: ["←", "ArrowLeft"],
  Stop: ["•", "s"],
  East: ["→", "ArrowRight"],
  South: ["↓", "ArrowDown"],
};

function onArrow(event: KeyboardEvent): void {
  const move = Object.entries(PAD).find(([, [, key]]) => key === event.key)?.[0];
  const isElsewhere = isTyping(event.target) || document.querySelector("dialog, .menu-panel, input[type=range]:focus");
  if (!move || isElsewhere || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  steer(move);
}

/** A slide has the keys alone. */
export function Pad() {
  useEffect(() => {
    // On the document, it comes before the page's own use of the arrows.
    document.addEventListener("keydown", onArrow);
    return () => document.removeEventListener("keydown", onArrow);
  }, []);
  const { isUsersTurn, legal } = shown.value;
  return presenting.value ? null : (
    <fieldset class="pad" aria-label={t.play.pad}>
      {Object.entries(PAD).map(([move, [arrow]]) => (
        <button
          key={move}
          type="button"
          style={{ gridArea: move }}
          aria-label={word(move)}
          title={word(move)}
          aria-disabled={!isUsersTurn || !legal.includes(move)}
          onClick={() => steer(move)}
        >
          {arrow}
        </button>
      ))}
    </fieldset>
  );
}
