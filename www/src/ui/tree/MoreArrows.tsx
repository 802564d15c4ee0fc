import { t } from "../../words";
import { IconButton } from "../icons";
import type { Side } from "./camera";

/** An arrow on each side on which the tree goes on past its frame. */
export function MoreArrows({ sides, onPan }: { sides: Side[]; onPan: (side: Side) => void }) {
  return (
    <>
      {sides.map((side) => (
        <IconButton
          key={side}
          icon="right"
          label={t.frame.moreOfTree[side]}
          class={`more primary ${side}`}
          onClick={() => onPan(side)}
        />
      ))}
    </>
  );
}
