// Deepening for as long as a second allows. The scene keeps the depth, so that a link shows the same search anywhere.

import type { Options } from "../../engine";
import { runInWorker } from "../../engine/background";
import { same } from "../core/same";
import { requested } from "../core/state";
import { sceneTask } from "../core/tasks";
import { configure } from "../scene/settings";

const MILLISECONDS = 1000;

type Depth = Pick<Options, "depth" | "plies">;
const depthOf = ({ depth = null, plies = null }: Partial<Depth>): Depth => ({ depth, plies });

let lastThought: { source: string; before: Depth; reached: Depth } | undefined;

/** For another search, which may take hours to go as deep. Nothing, once the user has set a depth of their own. */
export function depthBeforeThinking(): Depth | undefined {
  const { source, options } = requested.value;
  return lastThought?.source === source && same(lastThought.reached, depthOf(options)) ? lastThought.before : undefined;
}

export function think(): void {
  const asked = requested.value;
  const deepen = (found: Partial<Depth>) => {
    const reached = depthOf(found);
    lastThought = { source: asked.source, before: depthBeforeThinking() ?? depthOf(asked.options), reached };
    configure(reached);
  };
  sceneTask.start((control) => runInWorker("think", [asked, MILLISECONDS], control), deepen);
}
