// A search's settings on slides and paper.

import { SETTING_WORDS } from "../../state/search/comparison";
import { t } from "../../words";

/** A class is told the cutoff rule itself, and not whose it is. It may be a title, so it has no full stop. */
export const SLIDE_SETTINGS: typeof SETTING_WORDS = {
  ...SETTING_WORDS,
  cutoff: ({ cutoff }) => cutoff && t.frame.conventionInWords[cutoff].replace(/[.。]$/, ""),
};
