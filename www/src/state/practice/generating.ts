// Making up exercises, to solve or to print.

import type { Options } from "../../engine";
import { runInWorker } from "../../engine/background";
import { action } from "../core/dispatch";
import { notice } from "../core/notice";
import { worksheet } from "../core/overlays";
import { requested } from "../core/state";
import { sceneTask } from "../core/tasks";
import { sourceOpened } from "../scene/sources";
import { withPractice } from "./sheet";

const openExercise = action({ undo: "step", whilePending: true }, (state, tree: string) =>
  sourceOpened(state, tree, (scene) => {
    // Under chance, α and β are long to work out, and no exam asks for them.
    const windows = scene.practice.windows && scene.practice.demands.ask !== "bounds";
    const options: Options = {
      ...scene.options,
      agent: "alphabeta",
      order: "given",
      root: null,
      cutoff: state.scene.options.cutoff,
    };
    return withPractice({ ...scene, options }, { task: "solve", windows });
  }),
);

/** It looks like another page, so the browser's Back must lead out of it. */
const openWorksheet = action({ undo: "none", whilePending: true }, (_, trees: string[]) => ({
  addsToHistory: true,
  after() {
    worksheet.value = trees;
  },
}));

function generate(count: number, use: (trees: string[]) => void): void {
  const { practice, options } = requested.value;
  notice.value = null;
  sceneTask.start(
    (control) => runInWorker("exercises", [practice.demands, options.cutoff, practice.seed, count], control),
    use,
  );
}

export const makeExercise = (): void => generate(1, ([tree = ""]) => openExercise(tree));
export const makeWorksheet = (): void => generate(requested.value.practice.count, openWorksheet);
