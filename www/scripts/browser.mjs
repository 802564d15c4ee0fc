import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { executable, root } from "./run.mjs";

/** The first of these programs that is on the PATH. */
export function onPath(/** @type {string[]} */ ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, executable(name)))).find(existsSync);
}

/** Without a path, Playwright uses the Chromium that it downloads. */
export const chromiumOptions = {
  executablePath: process.env.PRUNELAB_CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
};

/**
 * The built page, opened at a scene if one is given.
 * @param {object} [scene]
 */
export function pageUrl(scene, query = "") {
  const packed = scene && deflateRawSync(JSON.stringify({ version: 2, ...scene })).toString("base64url");
  return `${pathToFileURL(join(root, "www", "dist", "index.html"))}${query}${packed ? `#scene=${packed}` : ""}`;
}
