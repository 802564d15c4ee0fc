// Inter ships in the page, so that the layout in Rust knows the widths of its letters.
import greek from "@fontsource-variable/inter/files/inter-greek-wght-normal.woff2?inline";
import latin from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline";
import { toUint8Array } from "js-base64";

const SUBSETS = [
  { dataUrl: latin, unicodeRange: "U+0000-036F, U+2000-22FF" },
  { dataUrl: greek, unicodeRange: "U+0370-03FF" },
];

/** From bytes, which needs no `font-src` in the policy of a site that hosts the page. */
export async function loadTypeface(): Promise<void> {
  for (const { dataUrl, unicodeRange } of SUBSETS) {
    const bytes = toUint8Array(dataUrl.slice(dataUrl.indexOf(",") + 1)) as Uint8Array<ArrayBuffer>;
    document.fonts.add(await new FontFace("Inter", bytes, { weight: "100 900", unicodeRange }).load());
  }
}
