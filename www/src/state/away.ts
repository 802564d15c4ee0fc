// Where the work went when something else took the screen.
import { computed } from "@preact/signals";
import { isLong, type Scene } from "../engine";
import { sceneText, sceneWith } from "./sceneText";
import { requested } from "./session";
import { embedded, tabSignal } from "./storage";
import { type Held, held, staysIn } from "./work/holding";
import { type Piece, pieceById } from "./work/store";

/** A screen to come back to. `piece` is the work that was in front on it. */
export interface Place {
  scene: string;
  held: Held;
  piece?: string;
}

export const placeOf = (scene: Scene, piece?: Piece): Place => ({
  scene: sceneText(scene),
  held: held.value,
  piece: piece?.id,
});

/** A replay or a finding only borrows the screen: the tab that lent it gets it back. */
export type Borrower = "replay" | "finding";

export const loan = tabSignal<{ to: Borrower; from: Place } | null>("loan", null);
/** Where the work was that last had to leave the screen, or that will have to if a search is cancelled. */
export const left = tabSignal<Place | null>("left", null, (place) =>
  // Web storage has no room for a long scene. Without it, the piece opens as it was saved.
  place && isLong(place.scene) ? { ...place, scene: sceneText(sceneWith({})) } : place,
);

/** That work, for as long as it is away. */
export const workAway = computed((): Piece | undefined => {
  const piece = pieceById(left.value?.piece);
  return piece && !staysIn(requested.value, piece) ? piece : undefined;
});

/** So that the browser's Back returns to the work. An embedded view leaves its host's history alone. */
export function addToHistory(from: Place, to: Place): void {
  if (embedded) return;
  try {
    history.replaceState(from, "");
    history.pushState(to, "");
  } catch {
    // Browsers limit the size and the rate of entries. The page's own Back still works.
  }
}
