import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const read = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8"));

/** Whether `node_modules` has each package of the lock file, at its version. After a `git pull` it may not. */
export function areInstalled(/** @type {string} */ project) {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = read(join(project, "package-lock.json")).packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    if (folder === "") return true;
    const manifest = join(project, folder, "package.json");
    // npm leaves out the optional packages that are for other systems.
    return existsSync(manifest) ? read(manifest).version === version : optional;
  });
}
