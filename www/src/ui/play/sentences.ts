// What Play says of endings, answers and marks. Each sentence says no more than its search has proved.

import {
  type Advice,
  type Ending,
  type Explanation,
  type LineSummary,
  type TurningPoint,
  writeNumber,
} from "../../engine";
import { session } from "../../state/core/session";
import { requested } from "../../state/core/state";
import { openQuestion } from "../../state/play/questions";
import { recordEnding } from "../../state/play/review";
import { isMaze, isWatching, userSide } from "../../state/play/shown";
import { movesOf } from "../../state/scene/scenes";
import { mainCan } from "../../state/search/shown";
import { t } from "../../words";
import { capitalised } from "../../words/both";
import { joined } from "../../words/explain";
import { GAMES } from "../../words/games";
import { moveName, playerName } from "./names";

export const mazeEnding = (ending: Ending, moves: number): string =>
  (ending === "maxWins" ? t.play.won : ending === "minWins" ? t.play.caught : t.play.outOfRounds)(moves);

export function wordEnding(ending: Ending, moves: number): string {
  const user = userSide.value;
  if (ending === "draw") return t.play.draw;
  if (ending === "roundLimit" || (isMaze.value && user !== "min")) return mazeEnding(ending, moves);
  if (isMaze.value) return (ending === "maxWins" ? t.play.pacmanWins : t.play.ghostsWin)(moves);
  if (user === "neither" || user === "both") return t.play.wins(playerName(ending === "maxWins" ? 0 : 1));
  return (user === "max") === (ending === "maxWins") ? t.play.youWin : t.play.computerWins;
}

/** How many rounds deeper than his search a thing lay, where the search on screen is the one that played. */
function beyondHorizon(rounds: number, say: (further: number) => string): string | false {
  const further = rounds - session.value.source.rounds;
  return isWatching.value && mainCan.value.isDepthFirst && further > 0 && say(further);
}

/** `isThere` says whether the board shows that move, and so whether the proof is worth telling. */
export function wordTurningPoint(point: TurningPoint, isThere: boolean): string {
  const move = point.decision + 1;
  if (point.code === "alreadyLost")
    return point.ply < session.value.info.pliesPerRound ? t.play.lostFromStart : t.play.lostBy(move);
  const [played, instead] = [moveName(point.played), moveName(point.instead)];
  if (point.code === "missedWin")
    return joined(
      t.play.missedWin(move, instead, point.rounds),
      session.value.info.pliesPerRound > 2 && t.play.withOtherGhosts,
    );
  if (point.code === "wayOut")
    return isThere
      ? t.play.wayOutProof(instead, point.safeFor, played, point.caughtIn ?? point.safeFor)
      : joined(t.play.wayOut(move, instead), beyondHorizon(point.caughtIn ?? 0, t.play.dangerBeyondHorizon));
  const isComputer = userSide.value === "max" || userSide.value === "min";
  const winner = isComputer ? t.play.theComputer : playerName(recordEnding.value === "maxWins" ? 0 : 1);
  return joined(
    t.play.blunder(move, played, winner),
    point.kept !== "loss" && t.play.wouldHave[point.kept](instead, point.plies),
  );
}

export function wordExplanation(found: Explanation): string {
  if (found.code === "ghostBlundered") return t.play.ghostBlundered;
  if (found.code === "ghostDoomed") return t.play.ghostDoomed(found.decision + 1);
  if (found.code === "noSureMeal") return t.play.noSureMeal(found.rounds);
  return joined(
    t.play.missedMeal(found.decision + 1, moveName(found.instead), found.rounds),
    beyondHorizon(found.rounds, t.play.beyondHorizon),
  );
}

export const wordExpectation = (account: LineSummary | null | undefined): string | false =>
  isMaze.value && account ? t.play.expects(GAMES.maze.line(account, true)) : false;

const wordProof = ({ proof, search }: Advice) =>
  proof ? t.play.forces[proof.forced](proof.plies) : wordExpectation(search?.account);

export const wordHint = (found: Advice): string => joined(t.play.tryMove(moveName(found.action)), wordProof(found));

/** `isUsers` says whether the move that was asked about is the user's own. */
export function wordWhy(found: Advice, isUsers: boolean): string {
  const { action, search } = found;
  const [best, value] = [moveName(action), writeNumber(search?.value ?? 0)];
  if (isUsers && search?.played)
    return t.play.otherMove(moveName(search.played[0]), writeNumber(search.played[1]), best, value);
  const isSame = movesOf(requested.value)[openQuestion.value?.ply ?? 0] === action;
  const asPlayed = isUsers ? t.play.sameMove(best) : t.play.played(capitalised(t.play.theComputer), best);
  return joined(isSame ? asPlayed : t.play.searchPlays(best), wordProof(found));
}
