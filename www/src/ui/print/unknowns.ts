// What is asked of a tree with unknowns, solved as the screen solves it.

import { type SurveyedLeaf, solve, survey } from "../../engine";
import type { PrintJob, Searched } from "./job";

export type Solved = { unknown: string; solution: Uint8Array } | { leaves: SurveyedLeaf[] };

/** A tree whose leaves are all unknown is surveyed, unless the scene names one to solve for. */
export async function solved(job: PrintJob, { scene, game, source }: Searched): Promise<Solved | undefined> {
  const names = source.unknowns.map(([name]) => name);
  const chosen = names.find((name) => name === scene.unknown);
  if (chosen === undefined && names.length > 1) {
    const leaves = survey(game, job.quickMilliseconds) ?? (await job.inWorker("survey", scene));
    if (leaves?.length) return { leaves };
  }
  const unknown = chosen ?? names[0];
  if (unknown === undefined) return undefined;
  const solution = solve(game, unknown, job.quickMilliseconds) ?? (await job.inWorker("solve", scene, unknown));
  return solution && { unknown, solution };
}

/** The other unknowns with their values, as words. */
export const othersOf = ({ source }: Searched, unknown: string): string[] =>
  source.unknowns.filter(([name]) => name !== unknown).map(([name, value]) => `${name} = ${value}`);
