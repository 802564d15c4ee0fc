import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** What `zopfli.mjs` has made of a file, unless the file has changed since. */
export function keptGzip(/** @type {string} */ file) {
  const kept = existsSync(`${file}.gz`) ? readFileSync(`${file}.gz`) : undefined;
  return kept && gunzipSync(kept).equals(readFileSync(file)) ? kept : undefined;
}
