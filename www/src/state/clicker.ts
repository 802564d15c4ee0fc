// One press of a clicker: the next stop of the search, and after the last one the next page or move.
import { advance, canMove, decision, goToDecision } from "./game";
import { lesson, neighbouringPage, type OpenLesson, turnPage } from "./lessons";
import { nextStop, walk } from "./pace";
import { pending, requested, scene, show } from "./session";
import { lastStep, seek, stepIndex } from "./steps";

/** Whether the page has more to show that way, which is then shown. */
function walkPage({ page, written, holds }: OpenLesson, way: 1 | -1): boolean {
  if (!holds) return false;
  if (page.plays && way > 0 && stepIndex.value < lastStep.value) {
    seek(lastStep.value);
    return true;
  }
  if (page.plays) {
    const goesOn = way > 0 ? canMove.value : scene.value.ply > written.ply;
    if (goesOn && way > 0) advance();
    else if (goesOn) goToDecision(decision.value - 1);
    return goesOn;
  }
  const stop = page.walk ? nextStop(way) : undefined;
  const goesOn = stop !== undefined && stop >= (written.view.step ?? 0) && stop <= (page.until ?? lastStep.value);
  if (goesOn) seek(stop);
  return goesOn;
}

function changeMove(way: 1 | -1): void {
  if (way < 0 && decision.value > 0) {
    goToDecision(decision.value - 1);
    // It is come back to at its end, so that a click forward leaves it again.
    if (!pending.value) seek(lastStep.value);
  } else if (way > 0 && canMove.value) {
    advance();
    show({ ...requested.value, view: { ...requested.value.view, step: 0 } });
  }
}

/** A key that is `held` down stops at the end of the search. */
export function click(way: 1 | -1, held = false): void {
  if (pending.value) return;
  const open = lesson.value;
  // Someone who has typed over the page is stepping through their own search.
  if (open && !open.isRewritten) {
    if (!walkPage(open, way) && !held && neighbouringPage(way)) turnPage(way);
    return;
  }
  if (!walk(way) && !held) changeMove(way);
}
