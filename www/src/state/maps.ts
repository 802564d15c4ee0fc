// The maps under the tree: the search's own, or in Compare a stack of them.
import { computed } from "@preact/signals";
import { mapFrontier, mapOf, type Order, type Search, type SearchMap, type Titled, writeSaving } from "../engine";
import { t } from "../words";
import { COMPARED_ORDERS, MOST_COUNTED, mapOfOrder, wholeNodes } from "./counting";
import { playing } from "./game";
import { isLarge } from "./pace";
import { nameOfSearch, settingsOf, type Which } from "./searches";
import { mainSearch, result, rivalResult, rivalSearch } from "./steps";
import { scene } from "./world";

export interface MapRow {
  name: string;
  /** Undefined while it is being searched, and null if it cannot be. */
  map: SearchMap | null | undefined;
  /** The search on screen that it belongs to, if any. */
  search?: Search;
}

/** While a game plays, the board has the room. */
export const showsMap = computed(
  () => ["explore", "compare"].includes(scene.value.mode) && !playing.value && isLarge.value,
);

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
  if (!rivalSearch.value) return [rowOnScreen("main", nameOfSearch(main.agent))];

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
      : nameOfSearch(settingsOf(which).agent);
  };
  const isListed = (which: Which) => isAnOrdering(which) && COMPARED_ORDERS.includes(settingsOf(which).order);
  // Under the orderings, a search that prunes nothing would add only a solid bar.
  const addsNothing = (which: Which) => orderings.length > 0 && settingsOf(which).agent !== "alphabeta";
  const others = sides.filter((which) => !isListed(which) && !addsNothing(which));
  return [...orderings, ...others.map((which) => rowOnScreen(which, nameOf(which)))];
}

/** What the finished search comes to: the share saved, and the counts behind it. */
export function savingOf({ map, search }: MapRow, step: number): { share: string; counts: string } | undefined {
  if (!map) return undefined;
  const { searched } = map;
  const whole = wholeNodes.value;
  // What a mistaken search leaves out is no saving.
  const isMistaken = search !== undefined && search === rivalSearch.value && scene.value.rival.mistakes.length > 0;
  if (whole === undefined || isMistaken) return { share: "", counts: t.nodes(searched) };
  const isFinished = !search || step >= ((search === mainSearch.value ? result : rivalResult).value?.lastStep ?? 0);
  const share = t.saved(writeSaving(searched, whole ?? MOST_COUNTED, whole === null), isFinished);
  return { share, counts: whole === null ? t.nodes(searched) : t.nodesOf(searched, whole) };
}

/** For export. */
export function titledMaps(step: number): Titled[] {
  return mapRows().flatMap((row) => {
    const saving = savingOf(row, step);
    const title = [row.name, saving?.counts, saving?.share].filter(Boolean).join(" · ");
    return row.map ? { title, map: row.map, frontier: row.search ? mapFrontier(row.search, step) : null } : [];
  });
}
