// The size of the whole tree, and the maps of other orderings. Both may take long, and then come from a worker.
import { computed, effect, signal } from "@preact/signals";
import { minimaxNodes, type Order, type Scene, type SearchMap } from "../engine";
import { Background } from "../engine/background";
import { playing } from "./game";
import { wordFailure } from "./notice";
import { isLarge } from "./pace";
import { can, currentGame, isOnePass, mainCan, prunes, scene, session } from "./session";
import { result } from "./steps";

/** Minimax's tree is counted no further than this. */
export const MOST_COUNTED = 1_000_000_000;
/** More are counted in the worker. */
const QUICKLY_COUNTED = 150_000;
/** Work starts only when the search has stayed this long. */
const SETTLING_MILLISECONDS = 300;

/** Runs `task` for each game that is `requested` and not just played through. Gives its result for the present game. */
function background<T>(requested: () => boolean, task: (worker: Background, scene: Scene) => Promise<T>) {
  const worker = new Background();
  const done = signal<{ game: unknown; value: T | null } | null>(null);
  const isWanted = computed(() => requested() && !playing.value);
  const drive = () =>
    effect(() => {
      const asked = currentGame.value;
      if (!isWanted.value || done.peek()?.game === asked) return;
      const keep = (value: T | null) => {
        done.value = { game: asked, value };
      };
      const giveUp = (error: unknown) => wordFailure(error) && keep(null);
      const timer = setTimeout(() => task(worker, scene.peek()).then(keep, giveUp), SETTLING_MILLISECONDS);
      return () => {
        clearTimeout(timer);
        worker.cancel();
      };
    });
  return { drive, value: computed(() => (done.value?.game === currentGame.value ? done.value.value : undefined)) };
}

/** Monte Carlo search has no depth, and so no tree to be measured against. */
export const countsTheTree = computed(() => !mainCan.value.hasPlayouts || session.value.rival !== undefined);
const searchesAll = computed(() => !countsTheTree.value || (isOnePass.value && !prunes.value));
const quickCount = computed(() =>
  searchesAll.value ? result.value.nodes : minimaxNodes(currentGame.value, QUICKLY_COUNTED),
);
const slowCount = background(
  () => quickCount.value === undefined,
  (worker, scene) => worker.run("minimaxNodes", [scene, MOST_COUNTED]),
);

/** Undefined while they are being counted, and null if they are more than `MOST_COUNTED`. */
export const wholeNodes = computed(() => quickCount.value ?? slowCount.value.value);

export const COMPARED_ORDERS: Order[] = ["worst", "given", "best"];
/** Beside deepening, a table or playouts, it is those that are being compared. */
const comparesOrderings = computed(() => prunes.value && isOnePass.value && can(scene.value.rival).isOnePass);
const orderings = background(
  () => comparesOrderings.value && scene.value.mode === "compare" && isLarge.value,
  (worker, scene) => worker.run("orderingMaps", [scene, COMPARED_ORDERS]),
);

/** Undefined while it is being searched, and null if it is over the node budget. */
export const mapOfOrder = (order: Order): SearchMap | null | undefined =>
  orderings.value.value === null ? null : orderings.value.value?.[COMPARED_ORDERS.indexOf(order)];

export function driveCounting(): void {
  slowCount.drive();
  orderings.drive();
}
