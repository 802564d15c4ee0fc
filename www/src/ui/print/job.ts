// The making of a printout. It works in slices, and hands long searches to a worker, so that the page stays alive.

import { h, type VNode } from "preact";
import {
  addsTable,
  briefInfo,
  type Game,
  gameOf,
  resumeSearch,
  type Scene,
  type Search,
  searchWithin,
  sourceInfo,
  using,
} from "../../engine";
import { runInWorker, type TaskControl } from "../../engine/background";
import type { Tasks } from "../../engine/tasks";
import { wordFailure } from "../../state/core/notice";
import { type GameFacts, QUICK_MILLISECONDS, roleOf, SLOTS } from "../../state/core/session";
import { sameGame } from "../../state/scene/scenes";
import { t } from "../../words";

const SLICE_MILLISECONDS = 50;
/** For each search, while the browser waits to print. */
const SYNCHRONOUS_MILLISECONDS = 500;

/** Why something cannot be printed, in words. */
export class Unprintable extends Error {}

export const whyUnprinted = (error: unknown): string =>
  error instanceof Unprintable ? error.message : wordFailure(error)();

export interface Printed {
  pages: VNode[];
  answers: VNode[];
  /** They are on their pages too. */
  problems: string[];
  /** The share that is made. */
  progress: number;
}

export const nothingPrinted = (): Printed => ({ pages: [], answers: [], problems: [], progress: 0 });

export interface Searched extends GameFacts {
  scene: Scene;
  game: Game;
  main: Search;
  rival?: Search;
  peek?: Search;
}

export const factsOf = (game: Game): GameFacts => ({ info: briefInfo(game), source: sourceInfo(game) });

export class PrintJob {
  readonly printed = nothingPrinted();
  private sliceBegan = performance.now();
  private last: (Searched & { key: string }) | undefined;
  private readonly held: (Game | Search)[] = [];

  constructor(
    private readonly signal: AbortSignal,
    private readonly isSynchronous: boolean,
    private readonly show: (printed: Printed) => void,
  ) {}

  get quickMilliseconds(): number {
    return this.isSynchronous ? SYNCHRONOUS_MILLISECONDS : QUICK_MILLISECONDS;
  }

  /** At the end of a slice, it shows what there is and lets the page draw. It throws once the printout is cancelled. */
  async pause(): Promise<void> {
    if (!this.isSynchronous && performance.now() - this.sliceBegan > SLICE_MILLISECONDS) {
      this.show({ ...this.printed });
      await new Promise((resolve) => setTimeout(resolve));
      this.sliceBegan = performance.now();
    }
    this.signal.throwIfAborted();
  }

  /** Names a problem above the printout, and gives the same words for its page. */
  noted(where: string, problem: string) {
    const words = t.print.problemOn(where, problem);
    this.printed.problems.push(words);
    return h("p", { class: "problem" }, words);
  }

  slowly<T>(task: (control: TaskControl) => Promise<T>): Promise<T> {
    if (this.isSynchronous) throw new Unprintable(t.print.needsTime);
    return task({ signal: this.signal });
  }

  inWorker<Name extends keyof Tasks>(task: Name, ...args: Parameters<Tasks[Name]>): Promise<ReturnType<Tasks[Name]>> {
    return this.slowly((control) => runInWorker(task, args, control));
  }

  /** The searches that the screen would have. They last until those of another scene are asked for. */
  async search(written: Scene): Promise<Searched> {
    const key = JSON.stringify(SLOTS.map((slot) => roleOf({ scene: written }, slot)));
    if (this.last?.key === key && sameGame(this.last.scene, written)) return { ...this.last, scene: written };
    this.free();
    const table = written.options.table || using(gameOf(written), addsTable);
    const scene = { ...written, options: { ...written.options, table } };
    const game = this.hold(gameOf(scene));
    const searches: Partial<Searched> = {};
    for (const slot of SLOTS) {
      const role = roleOf({ scene }, slot);
      if (!role) continue;
      const quick = searchWithin(game, role, this.quickMilliseconds);
      searches[slot] = this.hold(quick ?? resumeSearch(game, role, await this.inWorker("trace", scene, role)));
    }
    this.last = { ...(searches as Searched), key, scene: written, game, ...factsOf(game) };
    return this.last;
  }

  private hold<Held extends Game | Search>(held: Held): Held {
    this.held.push(held);
    return held;
  }

  free(): void {
    this.last = undefined;
    for (const held of this.held.splice(0)) held.free();
  }
}
