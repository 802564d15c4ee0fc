// Two boards. At a cut they are the line that is already secured, and the one that rules this way out. At a table's
// hit they are the two ways to one position.

import { useMemo, useRef } from "preact/hooks";
import type { Claim, Highlight, Position } from "../../engine";
import { profile } from "../../state/search/shown";
import { mainSearch } from "../../state/search/steps";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { GAMES } from "../../words/games";
import { useSize } from "../hooks";
import type { PlayedBoard } from "./diagram";

export type Pair = Extract<Highlight, { code: "cut" | "transposition" }>;

type Line = { end: number[]; caption: string };

function linesOf(pair: Pair): [Line, Line] {
  if (pair.code === "transposition") {
    return [
      { end: pair.earlier, caption: t.deepening.firstWay },
      { end: pair.end, caption: t.deepening.secondWay },
    ];
  }
  const claimed = (name: "had" | "refutation", { who, value, round, end }: Claim): Line => ({
    end,
    caption: joined(t.search[name](GAMES[profile.value.kind].who(who), who.turn === "max", value, round)),
  });
  return [claimed("had", pair.had), claimed("refutation", pair.refutation)];
}

/** Side by side or one above the other, whichever makes them larger. */
export function Variations({ board: { Diagram, aspect }, pair }: { board: PlayedBoard<Position>; pair: Pair }) {
  const holder = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(holder);
  const search = mainSearch.value;
  const [first, second] = linesOf(pair);
  const positions = useMemo(() => [search.position(first.end), search.position(second.end)] as const, [search, pair]);
  const figure = (setView: string, { end, caption }: Line, position: Position) => (
    <figure class={setView}>
      <figcaption>{caption}</figcaption>
      <Diagram position={position} path={end} moves={[]} closeUp />
    </figure>
  );
  return (
    <div class={`variations ${width > height * aspect(positions[0]) ? "abreast" : ""}`} ref={holder}>
      {figure("had", first, positions[0])}
      {figure("refutation", second, positions[1])}
    </div>
  );
}
