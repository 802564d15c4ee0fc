// Under the board of a game for two.

import type { ComponentChildren } from "preact";
import { session } from "../../state/core/session";
import { searchReplies } from "../../state/play/game";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { GAMES } from "../../words/games";
import { Check } from "../fields";
import { GameControls } from "./GameControls";

interface Props {
  /** `winner` is +1 for MAX and −1 for MIN. */
  position: { winner: number };
  ahead: number;
  remarks?: (string | false)[];
  children?: ComponentChildren;
}

export function DuelControls({ position: { winner }, ahead, remarks = [], children }: Props) {
  const who = GAMES[session.value.info.kind].who({ turn: winner > 0 ? "max" : "min", agent: 0, name: null });
  const setReplies = (on: boolean) => {
    searchReplies.value = on;
  };
  return (
    <>
      <GameControls
        ahead={ahead}
        remarks={winner === 0 ? remarks.filter((remark) => remark !== false) : [joined(t.boards.hasWon(who))]}
      />
      <div class="row duel">
        <Check label={t.boards.searchReplies} value={searchReplies.value} onChange={setReplies} />
        {children}
      </div>
    </>
  );
}
