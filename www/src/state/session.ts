// The scene on screen together with its game and searches. They are replaced as one, so nothing shown is ever stale.
import { batch, computed, type Signal, signal } from "@preact/signals";
import type {
  Capabilities,
  Game,
  GameInfo,
  GameProfile,
  Refusal,
  Scene,
  Search,
  SearchChoice,
  SearchRole,
  Setting,
  SourceInfo,
  View,
} from "../engine";
import {
  addsTable,
  briefInfo,
  capabilitiesOf,
  gameAfter,
  gameOf,
  isLong,
  orRefusal,
  profileOf,
  resumeSearch,
  searchWithin,
  sourceInfo,
} from "../engine";
import { Background } from "../engine/background";
import { findingIn, type Replayed, showsCode } from "./findings";
import { attempt, report } from "./notice";
import { same } from "./same";

/** A search that takes longer than this goes to the worker. */
export const QUICK_MILLISECONDS = 40;
/** A worker would have to read a long text again, which takes about this long. */
const LONG_TEXT_MILLISECONDS = 500;
const PAINT_MILLISECONDS = 50;

/** A search as the options, a rival or an entrant hold it. */
type StoredChoice = Pick<Scene["rival"], keyof SearchChoice>;
type Slot = "main" | "rival" | "peek";
const SLOTS: Slot[] = ["main", "rival", "peek"];

/** Wasm objects in here are freed when they leave it: read them when needed, and hold none across a wait. */
export interface Session {
  scene: Scene;
  game: Game;
  info: GameInfo;
  source: SourceInfo;
  main: Search;
  rival?: Search;
  peek?: Search;
  /** Where the rival is a run of the student's own code. */
  finding?: Replayed;
}

const current = signal<Session | undefined>();
/** Set by `start` before anything reads it. */
export const session = current as Readonly<Signal<Session>>;
export const scene = computed(() => session.value.scene);
export const currentGame = computed(() => session.value.game);
export const profile = computed(() => profileOf(session.value.info.kind) as GameProfile);
const settings = computed(() => session.value.source.settings);
/** Whether the game on screen has a use for a setting. */
export const accepts = (setting: Setting): boolean => settings.value.includes(setting);
/** What a search can do in the game on screen. One that names no agent has the main search's. */
export const can = ({ agent, deepen, table }: StoredChoice): Capabilities =>
  capabilitiesOf(currentGame.value, { agent: agent ?? mainAgent.value, deepen, table });
const mainAgent = computed(() => session.value.info.agent);
const mainOptions = computed(() => scene.value.options);
export const mainCan = computed(() => can(mainOptions.value));
export const prunes = computed(() => mainCan.value.prunes);
export const isOnePass = computed(() => mainCan.value.isOnePass);

/** A scene whose search is still running, or that waits while a long text is read. */
export const pending = signal<Scene | null>(null);
/** Null during the reading. */
export const pendingNodes = signal<number | null>(0);
/** What the settings show, and what a further change builds on. */
export const requested = computed(() => pending.value ?? scene.value);

/** A step changes neither of these, so what reads only them is not drawn again. */
export const requestedMode = computed(() => requested.value.mode);
export const requestedSource = computed(() => requested.value.source);

/** The part of a view that gives nothing of the search away. */
export const BEFORE_SEARCH: Partial<View> = { step: 0, selected: null, peek: null };

const background = new Background();
/** What is to be done once "Reading…" has been painted. */
let waitingToRead: (() => void) | undefined;
let mayPause = false;

export const movesOf = (scene: Scene): string[] => scene.moves.split(/\s+/).filter(Boolean);
export const played = (scene: Scene): string[] => movesOf(scene).slice(0, scene.ply);

const sameRules = (a: Scene, b: Scene) =>
  a.source === b.source && same(a.options, b.options) && same(a.lab.challenge, b.lab.challenge);

export const sameGame = (a: Scene, b: Scene): boolean =>
  sameRules(a, b) && a.ply === b.ply && (a.moves === b.moves || same(played(a), played(b)));

/** Whether `later` is the game of `earlier`, played on. */
export const continues = (earlier: Scene, later: Scene): boolean =>
  sameRules(earlier, later) && same(played(earlier), played(later).slice(0, earlier.ply));

function roleOf(scene: Scene, slot: Slot): SearchRole | undefined {
  if (showsCode(scene) && slot !== "main") {
    const recorded = slot === "rival" && findingIn(scene)?.example.replay.recorded;
    return recorded ? { recorded } : undefined;
  }
  const paired = scene.mode === "compare" || (scene.mode === "autograder" && scene.rival.mistakes.length > 0);
  if (slot === "rival") return paired ? { rival: scene.rival } : undefined;
  if (slot === "peek") return scene.view.peek && !paired ? { peek: scene.view.peek } : undefined;
  return "main";
}

function gameFor(next: Scene, old: Session | undefined): Game {
  if (!old || !continues(old.scene, next) || next.lab.challenge) return gameOf(next);
  return gameAfter(old.game, played(next).slice(old.scene.ply).join(" "));
}

type Draft = Partial<Pick<Session, "game" | Slot>>;

function release(dropped: Draft | undefined, kept: Draft | undefined): void {
  for (const key of ["game", ...SLOTS] as const) if (dropped?.[key] !== kept?.[key]) dropped?.[key]?.free();
}

/**
 * Shows a scene, at once or when its search ends. It throws a refusal, and then nothing has changed. One that only
 * the worker finds is reported instead, and the old scene stays.
 */
export function show(next: Scene, traces: Partial<Record<Slot, Uint8Array>> = {}): void {
  const [old, awaited] = [current.peek(), pending.peek()];
  const sameSearch = (other: Scene, slot: Slot) => same(roleOf(other, slot), roleOf(next, slot));
  if (awaited && sameGame(awaited, next) && SLOTS.every((slot) => sameSearch(awaited, slot))) {
    pending.value = next;
    return;
  }

  const reusable = old && sameGame(old.scene, next) ? old : undefined;
  if (isLong(next.source) && next.source !== old?.scene.source && !mayPause) {
    afterReadingLine(next, (latest) => show(latest, traces));
    return;
  }
  const game = reusable?.game ?? gameFor(next, old);
  // The scene must name the search that is on screen.
  if (!reusable && addsTable(game)) {
    game.free();
    show({ ...next, options: { ...next.options, table: true } });
    return;
  }
  const finding = findingIn(next);
  // The searches of one scene share their time on this thread.
  const deadline = performance.now() + (isLong(next.source) ? LONG_TEXT_MILLISECONDS : QUICK_MILLISECONDS);
  const draft: Draft = { game };
  let shown = false;
  try {
    for (const slot of SLOTS) {
      const [role, trace] = [roleOf(next, slot), traces[slot]];
      if (!role) continue;
      // A scene does not say which run it shows.
      const isOfAnotherRun = slot === "rival" && reusable?.finding !== finding;
      if (reusable && sameSearch(reusable.scene, slot) && !isOfAnotherRun) draft[slot] = reusable[slot];
      else
        draft[slot] = trace ? resumeSearch(game, role, trace) : searchWithin(game, role, deadline - performance.now());
      if (!draft[slot]) {
        searchInBackground(next, role, (trace) => ({ ...traces, [slot]: trace }));
        return;
      }
    }
    const facts = reusable ?? { info: briefInfo(game), source: sourceInfo(game) };
    shown = true;
    batch(() => {
      cancel();
      current.value = { ...draft, scene: next, finding, info: facts.info, source: facts.source } as Session;
    });
    release(old, draft);
  } finally {
    if (!shown) release(draft, old);
  }
}

function searchInBackground(
  next: Scene,
  role: SearchRole,
  gathered: (trace: Uint8Array) => Parameters<typeof show>[1],
) {
  waitingToRead = undefined;
  pending.value = next;
  pendingNodes.value = 0;
  const count = (nodes: number) => {
    pendingNodes.value = nodes;
  };
  const finish = (trace: Uint8Array) =>
    batch(() => {
      const latest = requested.value;
      pending.value = null;
      allowingPause(() => show(latest, gathered(trace)));
    });
  background
    .run("trace", [next, role], count)
    .then(finish)
    .catch((error) => {
      cancel();
      report(error);
    });
}

/** Within `action`, a long text is read at once. */
export function allowingPause(action: () => void): void {
  const before = mayPause;
  mayPause = true;
  try {
    action();
  } finally {
    mayPause = before;
  }
}

/** Keeps `next` waiting until the page has painted "Reading…". */
function afterReadingLine(next: Scene, action: (latest: Scene) => void): void {
  cancel();
  pending.value = next;
  pendingNodes.value = null;
  const read = () => {
    const latest = requested.value;
    waitingToRead = undefined;
    pending.value = null;
    attempt(() => allowingPause(() => action(latest)));
  };
  waitingToRead = read;
  setTimeout(() => waitingToRead === read && batch(read), PAINT_MILLISECONDS);
}

/** Runs an action that reads `text`, and reports bad input. A long text pauses the page, so the page says so first. */
export function withReadingNotice(
  text: string,
  action: () => void,
  onRefusal: (refusal: Refusal) => void = report,
): void {
  const read = () => {
    const [, refusal] = orRefusal(action);
    if (refusal) onRefusal(refusal);
  };
  // An earlier action must not be lost to this one.
  waitingToRead?.();
  if (!isLong(text) || mayPause) read();
  else
    afterReadingLine(requested.value, (latest) => {
      show(latest);
      read();
    });
}

export function cancel(): void {
  waitingToRead = undefined;
  background.cancel();
  pending.value = null;
}

/** Changes what no search depends on. */
export function annotate(change: (scene: Scene) => Partial<Scene>): void {
  batch(() => {
    current.value = { ...session.value, scene: { ...scene.value, ...change(scene.value) } };
    pending.value &&= { ...pending.value, ...change(pending.value) };
  });
}

/** Looks at another part of the search on screen. */
export function setView(view: Partial<View>): void {
  const next = { ...scene.value, view: { ...scene.value.view, ...view } };
  if (view.peek && !same(view.peek, scene.value.view.peek)) show(next);
  else if (session.value.peek && !next.view.peek) {
    const { peek, ...rest } = session.value;
    current.value = { ...rest, scene: next };
    peek.free();
  } else current.value = { ...session.value, scene: next };
}

/** Starts over without touching the old wasm objects, which a trap has left unusable. */
export function rebuild(restore: () => void): void {
  batch(() => {
    cancel();
    current.value = undefined;
    restore();
  });
}
