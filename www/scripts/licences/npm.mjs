// The notices of the npm packages in a bundle. Vite's own `build.license` misses those that only a worker uses.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageNotice } from "./notices.mjs";

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** `notices` tells of every bundle that has been built with one of these plugins. */
export function watchPackages() {
  /** @type {Set<string>} */
  const folders = new Set();
  /** @type {() => import("vite").Plugin} */
  const plugin = () => ({
    name: "watch-packages",
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = id.replace(/^\0/, "").match(PACKAGE_FOLDER)?.[0];
        if (folder) folders.add(folder);
      }
    },
  });
  const notices = () =>
    [...folders].sort().map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      return packageNotice({ name, version, folder, licence: license });
    });
  return { plugin, notices };
}
