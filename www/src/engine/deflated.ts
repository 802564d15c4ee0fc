import { deflateSync, strToU8 } from "fflate";
import { fromUint8Array } from "js-base64";
import { checkSize } from "./index";

/** A text as a link holds it. */
export function deflated(text: string): string {
  const bytes = strToU8(text);
  checkSize(bytes.length);
  const urlSafe = true;
  return fromUint8Array(deflateSync(bytes, { level: 9 }), urlSafe);
}
