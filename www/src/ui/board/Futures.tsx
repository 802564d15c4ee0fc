// At a cut: the future that is already secured, and the one that rules this way out.
import { useMemo, useRef } from "preact/hooks";
import type { Claim, Position } from "../../engine";
import { mainSearch } from "../../state/steps";
import { profile } from "../../state/world";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { GAMES } from "../../words/games";
import { useSize } from "../hooks";
import type { PlayedBoard } from "./diagram";

interface Props {
  board: PlayedBoard<Position>;
  had: Claim;
  refutation: Claim;
}

/** Side by side or one above the other, whichever makes them larger. */
export function Futures({ board: { Diagram, aspect }, ...claims }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(holder);
  const search = mainSearch.value;
  const positions = useMemo(
    () => ({ had: search.position(claims.had.end), refutation: search.position(claims.refutation.end) }),
    [search, claims.had, claims.refutation],
  );
  const future = (name: "had" | "refutation") => {
    const { who, value, round, end } = claims[name];
    const caption = t[name](GAMES[profile.value.kind].who(who), who.turn === "max", value, round);
    return (
      <figure class={name}>
        <figcaption>{joined(caption)}</figcaption>
        <Diagram position={positions[name]} path={end} moves={[]} closeUp />
      </figure>
    );
  };
  return (
    <div class={`futures ${width > height * aspect(positions.had) ? "abreast" : ""}`} ref={holder}>
      {future("had")}
      {future("refutation")}
    </div>
  );
}
