// The maps under the tree: the search's own, or in Compare a stack of them.
import { computed } from "@preact/signals";
import { mapOf, mapProgress, type Order, type Search, type SearchMap, type Titled, writeShare } from "../engine";
import { t } from "../words";
import { COMPARED_ORDERS, MOST_COUNTED, mapOfOrder, wholeNodes } from "./counting";
import { playing } from "./game";
import { isLarge } from "./pace";
import { settingsOf, type Which } from "./searches";
import { mainSearch, rivalSearch, stepIndex } from "./steps";
import { scene } from "./world";

export interface MapRow {
  name: string;
  /** Undefined while it is being searched, and null if it cannot be. */
  map: SearchMap | null | undefined;
  /** The search on screen that it belongs to, if any. */
  search?: Search;
}

let wasShown = false;

/** It does not come and go while a game plays, as the whole screen would jump. */
export const showsMap = computed(() => {
  const hasUse = scene.value.mode === "explore" || scene.value.mode === "compare";
  wasShown = hasUse && (playing.value ? wasShown : isLarge.value);
  return wasShown;
});

const MAPS = {
  main: computed(() => mapOf(mainSearch.value)),
  rival: computed(() => rivalSearch.value && mapOf(rivalSearch.value)),
};

function rowOnScreen(which: Which, name: string): MapRow {
  return { name, map: MAPS[which].value, search: which === "main" ? mainSearch.value : rivalSearch.value };
}

/** Alpha-beta's orderings from worst to best, then whichever of the two searches is none of those. */
export function mapRows(): MapRow[] {
  const [main, rival] = [settingsOf("main"), settingsOf("rival")];
  if (!rivalSearch.value) return [rowOnScreen("main", t.agents[main.agent])];

  const isMistaken = scene.value.rival.mistakes.length > 0;
  const isAnOrdering = (which: Which) => {
    const { agent, cutoff } = settingsOf(which);
    return (
      agent === "alphabeta" && main.agent === agent && cutoff === main.cutoff && !(which === "rival" && isMistaken)
    );
  };
  const sides: Which[] = ["main", "rival"];
  const orderRow = (order: Order): MapRow => {
    const which = sides.find((which) => isAnOrdering(which) && settingsOf(which).order === order);
    return which ? rowOnScreen(which, t.orders[order]) : { name: t.orders[order], map: mapOfOrder(order) };
  };
  const orderings = isAnOrdering("main") ? COMPARED_ORDERS.map(orderRow) : [];
  const nameOf = (which: Which) => {
    if (isAnOrdering(which)) return t.orders[settingsOf(which).order];
    return which === "rival" && (isMistaken || rival.agent === main.agent)
      ? t.secondSearch
      : t.agents[settingsOf(which).agent];
  };
  const isListed = (which: Which) => isAnOrdering(which) && COMPARED_ORDERS.includes(settingsOf(which).order);
  // Under the orderings, a search that prunes nothing would add only a solid bar.
  const addsNothing = (which: Which) => orderings.length > 0 && settingsOf(which).agent !== "alphabeta";
  const others = sides.filter((which) => !isListed(which) && !addsNothing(which));
  return [...orderings, ...others.map((which) => rowOnScreen(which, nameOf(which)))];
}

/** What the finished search comes to: the share saved, and the counts behind it. */
export function savingOf({ searched }: SearchMap): { share: string; counts: string } {
  const whole = wholeNodes.value;
  if (whole === undefined || (whole ?? MOST_COUNTED) < searched) return { share: "", counts: t.nodes(searched) };
  if (whole !== null)
    return { share: t.saved(writeShare(whole - searched, whole)), counts: t.nodesOf(searched, whole) };
  const atLeast = Math.floor((100 * (MOST_COUNTED - searched)) / MOST_COUNTED);
  return { share: t.saved(`>${Math.min(atLeast, 99)}%`), counts: t.nodes(searched) };
}

/** For export. */
export function titledMaps(step = stepIndex.value): Titled[] {
  return mapRows().flatMap(({ name, map, search }) => {
    if (!map) return [];
    const { share, counts } = savingOf(map);
    return {
      title: [name, counts, share].filter(Boolean).join(" · "),
      map,
      progress: search ? mapProgress(search, step) : null,
    };
  });
}
