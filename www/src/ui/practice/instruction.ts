import { session } from "../../state/core/session";
import { practice } from "../../state/practice/sheet";
import { prunes } from "../../state/search/shown";
import { t } from "../../words";

/** How to fill in a sheet. */
export function instruction(): string {
  if (session.value.source.hasSeveralPlayers) return t.exams.solveHowPlayers;
  return t.practice.solveHow[!prunes.value ? "values" : practice.value.windows ? "windows" : "cuts"];
}
