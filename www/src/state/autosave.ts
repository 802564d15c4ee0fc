// The screen in web storage. That is small and slow, so a long text that a piece has is left out, and the piece named.
import type { Scene } from "../engine";
import { longTextsIn, sceneFrom, sceneText, type Texts, textsOf, withTexts } from "./sceneText";
import { type Area, store, stored, storedData } from "./storage";
import { fingerprint, markSeen } from "./work/migrate";
import { pieceById, pieces, readPiece, storeFails } from "./work/store";

/** An older copy of the page knows nothing of this, and may replace the scene that it is `of`. */
interface LeftOut {
  of: string;
  pieces: [field: keyof Texts, id: string][];
}

/** With these, the rest is still a scene that any copy of the page opens. */
const BLANKS: Texts = { source: "[0]", log: "", tree: null };

function textIn(id: string, field: keyof Texts): string | null | undefined {
  const piece = pieceById(id);
  const scene = piece && readPiece(piece)?.scene;
  return scene && textsOf(scene)[field];
}

export function saveScene(scene: Scene, areas: Area[]): void {
  const named = (storeFails.value ? [] : longTextsIn(scene)).flatMap(([field, text]): LeftOut["pieces"] => {
    const piece = pieces.value.find(({ id }) => textIn(id, field) === text);
    return piece ? [[field, piece.id]] : [];
  });
  const blanks = named.map(([field]): [keyof Texts, string | null] => [field, BLANKS[field]]);
  const json = sceneText(withTexts(scene, blanks));
  const leftOut = named.length > 0 ? JSON.stringify({ of: fingerprint(json), pieces: named } satisfies LeftOut) : "";
  for (const area of areas) {
    if (!store("scene", json, area)) continue;
    markSeen("scene", json, area);
    if (leftOut || stored("leftOut", area)) store("leftOut", leftOut, area);
  }
}

/** Each tab keeps its own scene; a new tab takes up the latest. It throws a refusal. */
export function savedScene(): Scene | undefined {
  const area = stored("scene", "sessionStorage") === null ? "localStorage" : "sessionStorage";
  const json = stored("scene", area);
  if (!json) return undefined;
  const leftOut = storedData("leftOut", area) as LeftOut | undefined;
  const named = leftOut && leftOut.of === fingerprint(json) ? leftOut.pieces : [];
  // Another tab may have deleted a piece. A scene is nothing without its source.
  if (named.some(([field, id]) => field === "source" && !textIn(id, field))) return undefined;
  return withTexts(
    sceneFrom(json),
    named.map(([field, id]) => [field, textIn(id, field) ?? BLANKS[field]]),
  );
}
