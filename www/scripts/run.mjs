import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A program's file name. */
export const executable = (/** @type {string} */ name) => (process.platform === "win32" ? `${name}.exe` : name);

/**
 * Runs a command in the project's folder and gives its output, if that is piped. A failure ends the script.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: root, stdio: "inherit", ...options });
  if (result.status !== 0) {
    console.error(`${command} ${args.join(" ")}: ${result.error?.message ?? "failed"}`);
    process.exit(result.status ?? 1);
  }
  return String(result.stdout ?? "");
}

/** @type {(command: string, args: string[], options?: Options) => string} */
export const output = (command, args, options) =>
  run(command, args, { stdio: ["ignore", "pipe", "inherit"], ...options });

// On Windows npm and the packages' commands are batch files, which only a shell can start, and a shell would split
// the arguments at spaces. So Node runs their scripts itself.

/** The script behind a package's command, where the package is installed in `project`. */
export function scriptOf(/** @type {string} */ name, command = name, project = root) {
  const folder = join(project, "node_modules", name);
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin[command]);
}

const PACKAGES = {
  biome: "@biomejs/biome",
  playwright: "@playwright/test",
  tsc: "typescript",
  vite: "vite",
  vitest: "vitest",
};

/** @type {(tool: keyof typeof PACKAGES, args: string[], options?: Options) => string} */
export const runTool = (tool, args, options) =>
  run(process.execPath, [scriptOf(PACKAGES[tool], tool), ...args], options);

/** @type {(args: string[], options?: Options) => string} */
export function npm(args, options) {
  const caller = process.env.npm_execpath;
  if (caller?.endsWith("npm-cli.js")) return run(process.execPath, [caller, ...args], options);
  if (process.platform !== "win32") return run("npm", args, options);
  return run(process.execPath, [scriptOf("npm", "npm", dirname(process.execPath)), ...args], options);
}
