// Keeping a scene of which nobody knows what was typed: one of release 1, or one that is set aside after a fault.

import { constants, kindOf, orRefusal, profileOf, type Scene } from "../../engine";
import { type Area, setStored, stored, storedData } from "../browser/storage";
import { same } from "../core/same";
import { hasAnswers } from "../scene/scenes";
import { sceneFrom, sceneText, sceneWith } from "../scene/sceneText";
import { documentIn, imported, isDuplicate } from "./importing";
import { DOCUMENT_KINDS, type DocumentKind } from "./kinds";
import { documentsOf, flush, newDocument, saveDocuments, storeFault } from "./store";

/** All that is not built in counts as work. */
function kindsIn(scene: Scene): DocumentKind[] {
  const { source, options, drafts, lab, log } = scene;
  const [kind] = orRefusal(() => kindOf(source));
  const isBuiltIn = constants().mazes.some(([, maze]) => maze === source);
  const isPreset = constants().games.some(({ evaluations }) => evaluations.includes(options.eval?.trim() ?? ""));
  const blank = sceneWith({});
  const has: Partial<Record<DocumentKind, boolean>> = {
    tree: drafts.tree !== null || (kind === "tree" && source !== profileOf(kind)?.starter),
    maze: drafts.maze !== null || (kind === "maze" && !isBuiltIn),
    formula: drafts.formula !== null || (options.eval !== null && !isPreset),
    tournament: !same([lab.entrants, lab.games], [blank.lab.entrants, blank.lab.games]),
    exercise: hasAnswers(scene),
    log: log.trim() !== "",
  };
  return DOCUMENT_KINDS.filter((kind) => has[kind]);
}

/** Stores each kind of work in a scene. The first has the whole scene, so that nothing of it is lost. */
export function importScene(scene: Scene, { ifItHasWork = false } = {}): void {
  const [first = "scene", ...others] = kindsIn(scene);
  if (ifItHasWork && first === "scene") return;
  const whole = newDocument(first, sceneText(scene));
  const updates = others.flatMap((kind) => [...imported(documentIn(scene, kind)).documents]);
  const isStored = documentsOf(first).some((own) =>
    ifItHasWork ? isDuplicate(own, whole) : own.scene === whole.scene,
  );
  saveDocuments(new Map(isStored ? updates : [...updates, [whole.id, whole]]));
}

/** Release 1's keys. The user's own tree and maze come last, so that they are the latest. */
const OLD_KEYS: [key: string, area: Area][] = [
  ["earlier", "localStorage"],
  ["scene", "localStorage"],
  ["scene", "sessionStorage"],
  ["own.tree", "localStorage"],
  ["own.maze", "localStorage"],
];

/** Moves in what release 1 left in web storage, each key once. Gives whether all of it is now stored. */
export async function migrate(): Promise<boolean> {
  for (const [key, area] of OLD_KEYS) {
    const text = stored(key, area);
    if (text === null || stored(`seen.${key}`, area) !== null) continue;
    // Later releases autosave under the same key.
    if (key === "scene" && (storedData(key, area) as Partial<Scene> | undefined)?.version !== 1) continue;
    const [scene] = orRefusal(() =>
      key.startsWith("own.") ? sceneWith({ version: 1, source: text }) : sceneFrom(text),
    );
    if (!scene) continue;
    // An autosave opens by itself, but nothing else leads to the earlier scene.
    importScene(scene, { ifItHasWork: key !== "earlier" });
    if (storeFault.value || !(await flush())) return false;
    setStored(`seen.${key}`, "", area);
  }
  return true;
}
