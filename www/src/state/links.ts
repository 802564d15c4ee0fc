// A link holds a whole scene, deflated, in its fragment.
import { deflateSync, Inflate, strToU8 } from "fflate";
import { fromUint8Array, toUint8Array } from "js-base64";
import { checkSize, isRefusal, type Refusal, type Scene } from "../engine";
import { sceneFrom, sceneText } from "./sceneText";

const KEY = "#scene=";
/** Deflate packs at most about 1,000 to 1, so a piece this long cannot unpack far past the limit. */
const PIECE = 1024;

export function linkTo(scene: Scene, query = ""): string {
  const bytes = strToU8(sceneText(scene));
  checkSize(bytes.length);
  const urlSafe = true;
  return `${location.href.split(/[?#]/)[0]}${query}${KEY}${fromUint8Array(deflateSync(bytes, { level: 9 }), urlSafe)}`;
}

export const holdsScene = (link: string): boolean => link.includes(KEY);

export function sceneInLink(link: string): Scene {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((piece) => {
    size += piece.length;
    checkSize(size);
    pieces.push(piece);
  });
  try {
    const packed = toUint8Array(link.slice(link.indexOf(KEY) + KEY.length));
    for (let start = 0; start < packed.length; start += PIECE) {
      inflate.push(packed.subarray(start, start + PIECE), start + PIECE >= packed.length);
    }
  } catch (error) {
    if (isRefusal(error)) throw error;
    const message = "the link is damaged; it may have been cut short";
    throw { cause: { code: "damagedScene", detail: "link" }, at: null, message } satisfies Refusal;
  }
  const decoder = new TextDecoder();
  return sceneFrom(pieces.map((piece) => decoder.decode(piece, { stream: true })).join(""));
}
