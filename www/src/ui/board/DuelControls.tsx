// Under the board of a game for two.
import { searchReplies } from "../../state/game";
import { world } from "../../state/world";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { GAMES } from "../../words/games";
import { Check } from "../fields";
import { GameControls } from "./GameControls";

/** `winner` is +1 for MAX and −1 for MIN. */
export function DuelControls({ position: { winner }, ahead }: { position: { winner: number }; ahead: number }) {
  const who = GAMES[world.value.info.kind].who({ turn: winner > 0 ? "max" : "min", agent: 0, name: null });
  const setReplies = (on: boolean) => {
    searchReplies.value = on;
  };
  return (
    <>
      <GameControls ahead={ahead} remarks={winner === 0 ? [] : [joined(t.hasWon(who))]} />
      <Check label={t.searchReplies} value={searchReplies.value} onChange={setReplies} />
    </>
  );
}
