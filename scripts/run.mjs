import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a command in the project's folder and gives its output, if that is piped. A failure ends the script.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, args, options = {}) {
  // On Windows npm and npx are batch files.
  const shell = process.platform === "win32" && command.startsWith("np");
  const result = spawnSync(command, args, { cwd: root, stdio: "inherit", shell, ...options });
  if (result.status !== 0) {
    console.error(`${command} ${args.join(" ")}: ${result.error?.message ?? "failed"}`);
    process.exit(result.status ?? 1);
  }
  return String(result.stdout ?? "");
}

/** @type {(command: string, args: string[], options?: import("node:child_process").SpawnSyncOptions) => string} */
export const output = (command, args, options) =>
  run(command, args, { stdio: ["ignore", "pipe", "inherit"], ...options });
