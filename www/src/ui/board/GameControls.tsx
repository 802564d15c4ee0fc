// Under a board that is played on: where the game stands, and the way through it.
import {
  advance,
  canMove,
  decision,
  decisions,
  goToDecision,
  playing,
  previousMove,
  switchPlaying,
} from "../../state/play/game";
import { practising } from "../../state/search/steps";
import { t } from "../../words";
import { Button } from "../fields";
import { IconButton } from "../icons";

/** `ahead` counts the plies that are only imagined, and `remarks` are what the game adds to the caption. */
export function GameControls({ ahead, remarks = [] }: { ahead: number; remarks?: string[] }) {
  const now = decision.value;
  const caption = [ahead > 0 ? t.frame.imagined(ahead) : t.frame.moveNumber(now + 1), ...remarks];
  return (
    <>
      <p class="caption figures">{caption.join(" · ")}</p>
      <div class="row timeline">
        <IconButton icon="left" label={t.frame.previousMove} disabled={now === 0} onClick={previousMove} />
        {!practising.value && <Button onClick={switchPlaying}>{playing.value ? t.frame.pause : t.frame.play}</Button>}
        <IconButton icon="right" label={t.frame.nextMove} disabled={!canMove.value} onClick={advance} />
        <input
          type="range"
          class="grow"
          aria-label={t.frame.timeline}
          min={0}
          max={decisions.value}
          value={now}
          onInput={(event) => goToDecision(event.currentTarget.valueAsNumber)}
        />
      </div>
    </>
  );
}
