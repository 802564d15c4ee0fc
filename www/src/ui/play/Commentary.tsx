// The words and the buttons beside the board.

import { presenting } from "../../state/browser/preferences";
import { playing } from "../../state/play/autoplay";
import { isMaze, isWatching, shown } from "../../state/play/shown";
import { t } from "../../words";
import { joined } from "../../words/explain";
import { Button } from "../fields";
import { comment, type Offer } from "./comments";
import { Pad } from "./Pad";

/** A slide of a watched game has room for this many. */
const OFFERS_PRESENTED = 2;

export function Commentary() {
  const { ending } = shown.value;
  const { headline, sentences, offers } = comment();
  // On the user's turn, the obvious thing to do is on the board.
  const hasPrimary = isWatching.value || ending !== null || !shown.value.isLatest;
  const offered = offers
    .filter((offer): offer is Offer => Boolean(offer))
    .slice(0, presenting.value && isWatching.value ? OFFERS_PRESENTED : undefined);
  return (
    <section class="commentary" aria-label={t.frame.sidePanel}>
      <div role="status" aria-live={playing.value ? "off" : "polite"}>
        <h2 class="figures">{joined(headline)}</h2>
        <p>{joined(...sentences.map((sentence) => sentence || false))}</p>
      </div>
      {/* A button keeps its place, and so the focus, when its offer changes. */}
      <div class="offers">
        {offered.map(([label, take], index) => (
          <Button key={index} primary={hasPrimary && index === 0} onClick={take}>
            {joined(label)}
          </Button>
        ))}
      </div>
      {isMaze.value && !isWatching.value && !ending && <Pad />}
    </section>
  );
}
