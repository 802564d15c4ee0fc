// A tournament in workers. It runs on while the user looks at one of its games.
import { computed, signal } from "@preact/signals";
import type { Entrant, Options, Recording, Scene } from "../engine";
import { entrantOptions, firstSeed } from "../engine";
import { Background } from "../engine/background";
import { t } from "../words";
import { attempt, notice, report } from "./notice";
import { resetView } from "./scenes";
import { sceneWith } from "./sceneText";
import { open } from "./screen";
import { requested, scene } from "./session";
import { pieceIn, writePiece } from "./work/holding";

/** Games handed to a worker at a time. */
const BATCH = 5;
const MOST_WORKERS = 8;

export interface Results {
  source: string;
  seed: number;
  entries: { entrant: Entrant; options: Options; games: Recording[] }[];
}

/** The last table of each set-up that is a piece of work, by its id, and under "" that of a visit. */
const tables = signal<Record<string, Results>>({});

export const results = computed(() => {
  const own = tables.value[pieceIn(scene.value, "tournament")?.id ?? ""];
  const onThisMaze = (table: Results | undefined) => table?.source === scene.value.source;
  return [own, ...Object.values(tables.value).reverse()].find(onThisMaze);
});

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
        sceneWith({ source, options: entry.options }),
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

/** The search on screen has the last text that could be read, but a tournament must not pass for the one typed. */
function whyNotReady({ drafts, lab }: Scene): (() => string) | undefined {
  if (drafts.maze) return () => t.mazeUnfinished;
  const needsFormula = lab.entrants.some((entrant) => entrant.eval === null);
  return needsFormula && drafts.formula !== null ? () => t.formulaUnfinished : undefined;
}

/** The last table stays until there is a new one. A set-up that the user runs becomes their work. */
export function runTournament({ isOwn }: { isOwn: boolean }): void {
  const setUp = requested.value;
  const problem = whyNotReady(setUp);
  notice.value = problem ? { text: problem, error: true } : null;
  if (problem) return;
  if (isOwn) writePiece("tournament", setUp);
  const id = pieceIn(setUp, "tournament")?.id ?? "";
  const keep = (played: Results) => {
    tables.value = { ...tables.value, [id]: played };
  };
  stopTournament();
  progress.value = 0;
  play(setUp).then(keep, report).finally(stopTournament);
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
    const drafts = { ...before.drafts, formula: null };
    const game = resetView({ ...before, source, options, moves, drafts, ply: fatal?.ply ?? 0, panel: "formula" });
    open(game, { borrower: "replay" });
    notice.value = fatal && { text: () => (fatal.escapable ? t.fatalFound : t.fatalUnknown) };
  });
}
