// A tournament in workers. It runs on while the user looks at one of its games.
import { signal } from "@preact/signals";
import type { Entrant, Options, Recording, Scene } from "../engine";
import { entrantOptions, firstSeed } from "../engine";
import { Background } from "../engine/background";
import { t } from "../words";
import { attempt, notice, report } from "./notice";
import { afresh, showUndoably } from "./scenes";
import { scene } from "./world";

/** Games handed to a worker at a time. */
const BATCH = 5;
const MOST_WORKERS = 8;

export interface Results {
  source: string;
  seed: number;
  entries: { entrant: Entrant; options: Options; games: Recording[] }[];
}

export const results = signal<Results | null>(null);
/** The share of the games that is done, while they run. */
export const progress = signal<number | null>(null);

const workers = Array.from(
  { length: Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS) },
  () => new Background(),
);
const detective = new Background();

export function stopTournament(): void {
  for (const worker of workers) worker.close();
  progress.value = null;
}

async function play({ source, options, lab }: Scene): Promise<Results> {
  const seed = firstSeed(options.seed, lab.games);
  const entries = lab.entrants.map((entrant) => ({
    entrant,
    options: entrantOptions(entrant, options) as Options,
    games: [] as Recording[],
  }));
  const batches = entries.flatMap((entry) =>
    Array.from({ length: Math.ceil(lab.games / BATCH) }, (_, batch) => ({ entry, first: batch * BATCH })),
  );
  const waiting = batches.values();
  let done = 0;
  const work = async (worker: Background) => {
    for (const { entry, first } of waiting) {
      const games = await worker.run("playSeeds", [
        source,
        entry.options,
        seed + first,
        seed + Math.min(first + BATCH, lab.games),
      ]);
      for (const [offset, game] of games.entries()) entry.games[first + offset] = game;
      progress.value = ++done / batches.length;
    }
  };
  await Promise.all(workers.map(work));
  return { source, seed, entries };
}

export function runTournament(): void {
  stopTournament();
  results.value = notice.value = null;
  progress.value = 0;
  const keep = (played: Results) => {
    results.value = played;
  };
  play(scene.value).then(keep, report).finally(stopTournament);
}

/** Opens a game at its start, or a lost one at the decision that lost it. */
export async function replay(
  { source, seed }: Results,
  entry: Results["entries"][number],
  index: number,
): Promise<void> {
  const [{ moves, outcome }, before] = [entry.games[index] as Recording, scene.value];
  const options = { ...entry.options, seed: seed + index };
  const fatal = outcome === "loss" ? await detective.run("fatalDecision", [source, options, moves]) : null;
  if (scene.value !== before) return;
  attempt(() => {
    showUndoably(afresh({ ...before, source, options, moves, ply: fatal?.ply ?? 0, panel: "formula" }));
    notice.value = fatal && { text: () => (fatal.escapable ? t.fatalFound : t.fatalUnknown) };
  });
}
