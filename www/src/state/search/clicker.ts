// One press of a clicker: the next stop of the search, and after the last one the next page or move.

import { presenting, switchPresenting } from "../browser/preferences";
import { embedded } from "../browser/storage";
import type { Change } from "../core/change";
import { action, isBlocked } from "../core/dispatch";
import { requestedMode, type State, state } from "../core/state";
import { lesson, type OpenLesson } from "../lesson/current";
import type { Page } from "../lesson/lessons";
import { turnPage } from "../lesson/pages";
import { playing, switchPlaying } from "../play/autoplay";
import { atDecision, canMove, decision, nextMove } from "../play/game";
import { isWatching } from "../play/shown";
import { withinQuiz } from "../quiz/asking";
import { isOnTheSpot, quiz } from "../quiz/current";
import { showsGrowth } from "./comparison";
import { awaitsTour, nextStop, stopAfterClick } from "./pace";
import { profile } from "./shown";
import { atStep, lastStep, noteWalk, seek, stepIndex } from "./steps";
import { showsUnknowns } from "./unknowns";

/** The first click on a game that is watched sets it going. */
function withinGame({ scene }: State, { scene: written }: Page, way: 1 | -1): Change | false {
  const hasMoved = scene.ply > written.ply;
  if (way < 0) return hasMoved && { scene: { ...written, lesson: scene.lesson } };
  const canStart = scene.panel !== "tournament" && isWatching.value && canMove.value;
  return canStart && !hasMoved && !playing.value && { after: switchPlaying };
}

/** What more the page has to show that way. */
function withinPage(state: State, { page, holds }: OpenLesson, way: 1 | -1): Change | undefined | false {
  const [{ scene }, written] = [state, page.scene];
  if (quiz.value) return !scene.lesson?.homework && withinQuiz(scene, way);
  if (!holds || showsGrowth.value) return undefined;
  if (scene.mode === "play") return withinGame(state, page, way);
  if (page.walk === "game" && way < 0)
    return scene.ply > written.ply && { scene: atDecision(scene, decision.value - 1) };
  if (page.walk === "game") return stepIndex.value < lastStep.value ? atStep(scene, lastStep.value) : nextMove(state);
  const stop = page.walk ? nextStop(way) : undefined;
  // The walk's own ends are stops too, whatever its pace.
  const within = stop !== undefined && Math.min(Math.max(stop, written.view.step ?? 0), page.until ?? lastStep.value);
  return within !== false && (within - stepIndex.value) * way > 0 && atStep(scene, within);
}

/** A page that walks its game has a further move for as long as the game has. */
export const staysOnPage = (open: OpenLesson, way: 1 | -1): boolean =>
  open.page.walk === "game" && way > 0 && !quiz.value
    ? open.holds && canMove.value
    : Boolean(withinPage(state.value, open, way));

/** The walk goes on through the neighbouring decision, at the same pace. */
function toOtherMove(state: State, way: 1 | -1): Change | undefined | false {
  const { pace } = state.scene;
  // An earlier one is come back to at its end, so that a click forward leaves it again.
  if (way < 0)
    return decision.value > 0 && { scene: { ...atDecision(state.scene, decision.value - 1), pace }, after: noteWalk };
  const next = canMove.value && nextMove(state);
  return next && { ...next, scene: { ...next.scene, pace, view: { ...next.scene.view, step: 0 } } };
}

/** A key that is held down stops at the end of the search, and reveals no answer. */
export const click = action({ undo: "none", whilePending: false }, (state, way: 1 | -1, isRepeat: boolean = false) => {
  const open = lesson.value;
  if (quiz.value && isRepeat) return false;
  if (isOnTheSpot.value) return withinQuiz(state.scene, way);
  // Someone who has typed over the page is stepping through their own search.
  if (open && (!open.isRewritten || showsGrowth.value))
    return withinPage(state, open, way) || (!isRepeat && { after: () => turnPage(way) });
  if (showsGrowth.value) return false;
  const stop = stopAfterClick(way);
  return stop === undefined ? !isRepeat && !embedded && toOtherMove(state, way) : atStep(state.scene, stop);
});

/** The clicker need not wait for the search of a page that it has nothing to step through on, such as a game that plays. */
export function clickOrTurn(way: 1 | -1, isRepeat = false): void {
  const page = lesson.value?.isRewritten ? undefined : lesson.value?.page;
  if (!isBlocked(click)) click(way, isRepeat);
  else if (page && !isRepeat && (way < 0 || !(page.walk || page.scene.quiz))) turnPage(way);
}

/** A typed tree is there to be worked through, so the room must not see its answer first. */
export function switchLecture(): void {
  const isSolvedTree = requestedMode.value === "explore" && profile.value.writtenOut && awaitsTour.value;
  if (!presenting.value && isSolvedTree && !lesson.value && !showsUnknowns.value) seek(0);
  switchPresenting();
}
