// The maps under the tree: the search's own, or in Compare a stack of them.

import { computed, type ReadonlySignal } from "@preact/signals";
import {
  mapFrontier,
  mapOf,
  type Order,
  type PassSummary,
  passesOf,
  playoutsBy,
  type Search,
  type SearchMap,
  type Titled,
  writeSaving,
} from "../../engine";
import { t } from "../../words";
import { lesson } from "../lesson/current";
import { differsIn, titleOf } from "./comparison";
import { COMPARED_ORDERS, comparesOrderings, MOST_COUNTED, mapOfOrder, wholeNodes } from "./counting";
import { isLarge } from "./pace";
import { nameOfSearch, settingsOf, type Which } from "./searches";
import { can, drawnScene } from "./shown";
import { mainSearch, result, rivalResult, rivalSearch, stepIndex } from "./steps";

export interface MapRow {
  name: string;
  /** Undefined while it is being searched, and null if it cannot be. */
  map: SearchMap | null | undefined;
  /** The search on screen that it belongs to, if any. */
  search?: Search;
}

/** The passes of a large search are its timeline, and so show unasked. */
export const showsMap = computed(
  () =>
    ["explore", "compare"].includes(drawnScene.value.mode) &&
    (drawnScene.value.show.map || Boolean(lesson.value?.page.scene.show.map) || (showsPasses.value && isLarge.value)),
);

export const passes = computed(() => passesOf(mainSearch.value));
export const passOnScreen = computed(() => passAt(passes.value, stepIndex.value));
export const showsPasses = computed(() => passes.value.length > 1 && !rivalSearch.value);

function passAt(all: PassSummary[], step: number): PassSummary | undefined {
  return all.find(({ lastStep }) => step <= lastStep) ?? all.at(-1);
}

const mapsOfPasses = new WeakMap<PassSummary, SearchMap>();

export function mapOfPass(pass: PassSummary): SearchMap {
  const map = mapsOfPasses.get(pass) ?? mapOf(mainSearch.value, pass.lastStep);
  mapsOfPasses.set(pass, map);
  return map;
}

const samples = (which: Which): boolean => can(settingsOf(which)).hasPlayouts;

/** Whether the maps do the slider's work. A Monte Carlo tree's is no timeline. */
export const mapsSeek = computed(() => showsMap.value && !samples("main") && !(rivalSearch.value && samples("rival")));

/** It is made anew only for another pass, or for each step of a Monte Carlo search. */
function mapOnScreen(which: Which, search: ReadonlySignal<Search | undefined>): ReadonlySignal<SearchMap | undefined> {
  const own = computed(() => (search.value ? passesOf(search.value) : []));
  const step = computed(() => (samples(which) ? stepIndex.value : passAt(own.value, stepIndex.value)?.lastStep));
  return computed(() => search.value && mapOf(search.value, step.value));
}

const MAPS = { main: mapOnScreen("main", mainSearch), rival: mapOnScreen("rival", rivalSearch) };

function rowOnScreen(which: Which, name: string): MapRow {
  return { name, map: MAPS[which].value, search: which === "main" ? mainSearch.value : rivalSearch.value };
}

/** Alpha-beta's orderings from worst to best, then whichever of the two searches is none of those. */
export function mapRows(): MapRow[] {
  const main = settingsOf("main");
  if (!rivalSearch.value) return [rowOnScreen("main", nameOfSearch(main))];
  if (!comparesOrderings.value) return [rowOnScreen("main", titleOf("main")), rowOnScreen("rival", titleOf("rival"))];

  const isMistaken = drawnScene.value.rival.mistakes.length > 0;
  const isAnOrdering = (which: Which) => {
    const own = settingsOf(which);
    return (
      can(own).prunes && own.agent === main.agent && own.cutoff === main.cutoff && !(which === "rival" && isMistaken)
    );
  };
  const sides: Which[] = ["main", "rival"];
  const orderRow = (order: Order): MapRow => {
    const which = sides.find((which) => isAnOrdering(which) && settingsOf(which).order === order);
    return which ? rowOnScreen(which, t.frame.orders[order]) : { name: t.frame.orders[order], map: mapOfOrder(order) };
  };
  const orderings = isAnOrdering("main") ? COMPARED_ORDERS.map(orderRow) : [];
  const nameOf = (which: Which) => {
    if (isAnOrdering(which)) return t.frame.orders[settingsOf(which).order];
    return titleOf(which);
  };
  const isListed = (which: Which) => isAnOrdering(which) && COMPARED_ORDERS.includes(settingsOf(which).order);
  // Under the orderings, a search that prunes nothing would add only a solid bar.
  const addsNothing = (which: Which) => orderings.length > 0 && !can(settingsOf(which)).prunes;
  const others = sides.filter((which) => !isListed(which) && !addsNothing(which));
  return [...orderings, ...others.map((which) => rowOnScreen(which, nameOf(which)))];
}

/** What the finished search comes to: the share saved, and the counts behind it. */
export function savingOf({ map, search }: MapRow, step: number): { share: string; counts: string } | undefined {
  if (!map) return undefined;
  const { searched } = map;
  const own = (search === mainSearch.value ? result : rivalResult).value;
  if (search && map.steps.length === 0) {
    return { share: t.mcts.playoutCount(playoutsBy(search, step)), counts: t.mcts.movesMade(searched) };
  }
  const whole = wholeNodes.value;
  // What a mistaken search leaves out is no saving, and a search of another depth has another whole.
  const isApart = search !== undefined && search === rivalSearch.value && differsIn("mistakes", "depth");
  // Several passes can take more nodes than one pass of minimax.
  if (whole === undefined || isApart || searched > (whole ?? searched))
    return { share: "", counts: t.frame.nodes(searched) };
  const isFinished = !search || step >= (own?.lastStep ?? 0);
  const share = t.frame.saved(writeSaving(searched, whole ?? MOST_COUNTED, whole === null), isFinished);
  return { share, counts: whole === null ? t.frame.nodes(searched) : t.frame.nodesOf(searched, whole) };
}

/** For export. */
export function titledMaps(step: number): Titled[] {
  const search = mainSearch.value;
  const titledPass = (pass: PassSummary): Titled => ({
    title: `${t.deepening.passDepth(pass.depth)} · ${t.frame.nodes(pass.nodes)}`,
    map: mapOfPass(pass),
    frontier: step < pass.lastStep ? mapFrontier(search, step) : null,
  });
  if (showsPasses.value) return passes.value.filter(({ firstStep }) => firstStep <= step).map(titledPass);
  return mapRows().flatMap((shown) => {
    // Frames are exported at other steps than the one on screen.
    const changes = !can(settingsOf(shown.search === search ? "main" : "rival")).isOnePass;
    const row = shown.search && changes ? { ...shown, map: mapOf(shown.search, step) } : shown;
    const saving = savingOf(row, step);
    const title = [row.name, saving?.counts, saving?.share].filter(Boolean).join(" · ");
    return row.map ? { title, map: row.map, frontier: row.search ? mapFrontier(row.search, step) : null } : [];
  });
}
