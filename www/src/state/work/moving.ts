// Moves in the work that release 1 left in web storage. Copies of it live on and may leave more, so each start looks.
import { constants, kindOf, orRefusal, profileOf, type Scene } from "../../engine";
import { same } from "../same";
import { sceneFrom, sceneText, sceneWith } from "../sceneText";
import { type Area, store, stored } from "../storage";
import { pieceIn } from "./holding";
import { hasAnswers, sceneForPiece, WORK_KINDS, type WorkKind } from "./kinds";
import { newPiece, piecesOf, shelve } from "./shelf";

interface Place {
  key: string;
  area: Area;
  read: (text: string) => Scene;
}

const ofSource = (source: string) => sceneWith({ source });

const PLACES: Place[] = [
  { key: "own.tree", area: "localStorage", read: ofSource },
  { key: "own.maze", area: "localStorage", read: ofSource },
  { key: "earlier", area: "localStorage", read: sceneFrom },
  { key: "scene", area: "localStorage", read: sceneFrom },
  { key: "scene", area: "sessionStorage", read: sceneFrom },
];

/** Enough to tell that a text is no longer the same, without storing it twice. */
function fingerprint(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `${text.length} ${hash}`;
}

/** Says that this text needs no moving: it has been moved, or this release wrote it. */
export const markSeen = (key: string, text: string, area: Area): boolean =>
  store(`seen.${key}`, fingerprint(text), area);

/** A scene does not say what was typed, so all that is not built in counts. */
function kindsIn(scene: Scene): WorkKind[] {
  const { source, options, drafts, lab, log } = scene;
  const [kind] = orRefusal(() => kindOf(source));
  const isBuiltIn = constants().mazes.some(([, maze]) => maze === source);
  const isPreset = constants().games.some(({ evaluations }) => evaluations.includes(options.eval?.trim() ?? ""));
  const blank = sceneWith({});
  const has: Record<WorkKind, boolean> = {
    tree: drafts.tree !== null || (kind === "tree" && source !== profileOf(kind)?.starter),
    maze: drafts.maze !== null || (kind === "maze" && !isBuiltIn),
    formula: drafts.formula !== null || (options.eval !== null && !isPreset),
    tournament: !same([lab.entrants, lab.games], [blank.lab.entrants, blank.lab.games]),
    exercise: hasAnswers(scene),
    log: log.trim() !== "",
    scene: false,
  };
  return WORK_KINDS.filter((kind) => has[kind]);
}

/** Keeps each piece of work in a scene, and the scene itself so that it opens whole. Gives whether all was stored. */
export async function keepWhole(scene: Scene): Promise<boolean> {
  const [first = "scene", ...others] = kindsIn(scene);
  const whole = sceneText(scene);
  const texts = others
    .filter((kind) => !pieceIn(scene, kind))
    .map((kind): [WorkKind, string] => [kind, sceneText(sceneForPiece(kind, scene))]);
  if (!piecesOf(first).some((piece) => piece.scene === whole)) texts.push([first, whole]);
  const saves = texts.map(([kind, text]) => newPiece(kind, text)).map((piece) => shelve(piece.id, piece));
  return (await Promise.all(saves)).every(Boolean);
}

/** Gives whether all of it is now stored as pieces. */
export async function moveIn(): Promise<boolean> {
  let isStored = true;
  for (const { key, area, read } of PLACES) {
    const text = stored(key, area);
    if (text === null || stored(`seen.${key}`, area) === fingerprint(text)) continue;
    const [scene] = orRefusal(() => read(text));
    if (!scene) continue;
    isStored = (await keepWhole(scene)) && isStored;
    if (isStored) markSeen(key, text, area);
  }
  return isStored;
}
