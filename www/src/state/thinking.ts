// Deepening for as long as a second allows. The scene keeps the depth, so that a link shows the same search anywhere.
import { signal } from "@preact/signals";
import type { Options } from "../engine";
import { Background } from "../engine/background";
import { report } from "./notice";
import { same } from "./same";
import { configure } from "./scenes";
import { requested, sameGame } from "./session";

const MILLISECONDS = 1000;

const worker = new Background();
export const thinking = signal(false);

type Depth = Pick<Options, "depth" | "plies">;
const depthOf = ({ depth = null, plies = null }: Partial<Depth>): Depth => ({ depth, plies });

let lastThought: { source: string; before: Depth; reached: Depth } | undefined;

/** For another search, which may take hours to go as deep. Nothing, once the user has set a depth of their own. */
export function depthBeforeThinking(): Depth | undefined {
  const { source, options } = requested.value;
  return lastThought?.source === source && same(lastThought.reached, depthOf(options)) ? lastThought.before : undefined;
}

export async function think(): Promise<void> {
  const asked = requested.value;
  thinking.value = true;
  try {
    const reached = depthOf(await worker.run("think", [asked, MILLISECONDS]));
    if (!sameGame(asked, requested.value)) return;
    lastThought = { source: asked.source, before: depthBeforeThinking() ?? depthOf(asked.options), reached };
    configure(reached);
  } catch (error) {
    report(error);
  } finally {
    thinking.value = false;
  }
}
