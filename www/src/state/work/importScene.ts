// Keeping a scene of which nobody knows what was typed: one of release 1, or one that is set aside after a fault.
import { constants, kindOf, orRefusal, profileOf, type Scene } from "../../engine";
import { same } from "../same";
import { sceneText, sceneWith } from "../sceneText";
import { pieceIn } from "./holding";
import { hasAnswers, sceneForPiece, WORK_KINDS, type WorkKind } from "./kinds";
import { newPiece, piecesOf, savePiece } from "./store";

/** All that is not built in counts as work. */
export function kindsIn(scene: Scene): WorkKind[] {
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
    code: false,
    scene: false,
  };
  return WORK_KINDS.filter((kind) => has[kind]);
}

/** Keeps each piece of work in a scene, and the scene itself so that it opens whole. Gives whether all was stored. */
export async function importScene(scene: Scene): Promise<boolean> {
  const [first = "scene", ...others] = kindsIn(scene);
  const whole = sceneText(scene);
  const texts = others
    .filter((kind) => !pieceIn(scene, kind))
    .map((kind): [WorkKind, string] => [kind, sceneText(sceneForPiece(kind, scene))]);
  if (!piecesOf(first).some((piece) => piece.scene === whole)) texts.push([first, whole]);
  const saves = texts.map(([kind, text]) => newPiece(kind, text)).map((piece) => savePiece(piece.id, piece));
  return (await Promise.all(saves)).every(Boolean);
}
