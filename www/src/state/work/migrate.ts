// Moves in the work that release 1 left in web storage. Copies of it live on and may leave more, so each start looks.
import { orRefusal, type Scene } from "../../engine";
import { sceneFrom, sceneWith } from "../sceneText";
import { type Area, store, stored } from "../storage";
import { pieceIn } from "./holding";
import { importScene, kindsIn } from "./importScene";

interface OldKey {
  key: string;
  area: Area;
  read: (text: string) => Scene;
}

const ofSource = (source: string) => sceneWith({ version: 1, source });

/** The user's own tree and maze come last, so that they are the latest. */
const OLD_KEYS: OldKey[] = [
  { key: "earlier", area: "localStorage", read: sceneFrom },
  { key: "scene", area: "localStorage", read: sceneFrom },
  { key: "scene", area: "sessionStorage", read: sceneFrom },
  { key: "own.tree", area: "localStorage", read: ofSource },
  { key: "own.maze", area: "localStorage", read: ofSource },
];

/** Enough to tell that a text is no longer the same, without storing it twice. */
export function fingerprint(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `${text.length} ${hash}`;
}

/** Says that this text needs no moving: it has been moved, or this release wrote it. */
export const markSeen = (key: string, text: string, area: Area): boolean =>
  store(`seen.${key}`, fingerprint(text), area);

/** Gives whether all of it is now stored as pieces. */
export async function migrate(): Promise<boolean> {
  let isStored = true;
  for (const { key, area, read } of OLD_KEYS) {
    const text = stored(key, area);
    if (text === null || stored(`seen.${key}`, area) === fingerprint(text)) continue;
    const [scene] = orRefusal(() => read(text));
    if (!scene) continue;
    // An autosave opens by itself, but nothing else leads to the earlier scene.
    const isNeeded = key === "earlier" || kindsIn(scene).some((kind) => !pieceIn(scene, kind));
    if (isNeeded) isStored = (await importScene(scene)) && isStored;
    if (isStored) markSeen(key, text, area);
  }
  return isStored;
}
