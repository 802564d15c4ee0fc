// Solving for unknowns. It is done on the page's thread if that is quick, and otherwise in a worker, beside the tree.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Game, isRefusal, orRefusal, type Refusal, type Scene } from "../engine";
import { Background } from "../engine/background";
import { report } from "./notice";
import { currentGame, QUICK_MILLISECONDS, scene } from "./session";

/** While a worker is at it, there is neither a value nor a refusal. */
export interface Solving<T> {
  value?: T;
  refusal?: Refusal;
  /** The nodes that the worker has searched so far. */
  nodes?: number;
  isCancelled?: boolean;
}

export interface Solver<T> {
  state: ReadonlySignal<Solving<T>>;
  drive: () => void;
  cancel: () => void;
}

/** Answers `question` for the game on screen, whenever there is one. `onPage` gives nothing if its time runs out. */
export function solver<Question, T>(
  question: ReadonlySignal<Question | undefined>,
  onPage: (game: Game, question: Question, milliseconds: number) => T | undefined,
  inWorker: (
    worker: Background,
    scene: Scene,
    question: Question,
    tell: (nodes: number) => void,
  ) => Promise<T | undefined>,
): Solver<T> {
  const worker = new Background();
  const quick = computed((): Solving<T> => {
    const asked = question.value;
    if (asked === undefined) return {};
    const [value, refusal] = orRefusal(() => onPage(currentGame.value, asked, QUICK_MILLISECONDS));
    return refusal ? { refusal } : value ? { value } : { nodes: 0 };
  });
  const slow = signal<{ after: Solving<T>; state: Solving<T> } | null>(null);
  const setSlow = (state: Solving<T>) => {
    slow.value = { after: quick.peek(), state };
  };
  const cancel = () => {
    worker.cancel();
    setSlow({ isCancelled: true });
  };
  const fail = (error: unknown) => {
    if (isRefusal(error)) return setSlow({ refusal: error });
    cancel();
    report(error);
  };
  const drive = () =>
    effect(() => {
      if (quick.value.nodes === undefined) return;
      const tell = (nodes: number) => setSlow({ nodes });
      inWorker(worker, scene.peek(), question.peek() as Question, tell).then((value) => setSlow({ value }), fail);
      return () => worker.cancel();
    });
  return { state: computed(() => (slow.value?.after === quick.value ? slow.value.state : quick.value)), drive, cancel };
}
