// Serves the page from its sources. It reloads when TypeScript, CSS, a lesson, Rust or a maze is saved.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "./run.mjs";

/** An editor may write a file several times in saving it. */
const SETTLING_MILLISECONDS = 100;
const COMPILED = ["crate/src", "crate/python", "layouts", "www/src/python", "www/src/editor"].map((folder) =>
  join(root, folder),
);

/** Whether it compiled. If not, the compiler has said why, and the page stays as it was. */
function compile() {
  const env = { ...process.env, PRUNELAB_PROFILE: "dev" };
  const succeeds = (/** @type {string} */ script) =>
    spawnSync(process.execPath, [join(root, "www", "scripts", script)], { env, stdio: "inherit" }).status === 0;
  return ["wasm.mjs", "python.mjs"].every(succeeds);
}

if (!compile()) process.exit(1);
// Only now is it sure to be installed.
const { createServer } = await import("vite");
const server = await createServer({ root: join(root, "www"), server: { host: "127.0.0.1" } });

/** @type {NodeJS.Timeout | undefined} */
let settling;
server.watcher.add(COMPILED).on("all", (_event, path) => {
  if (!COMPILED.some((folder) => path.startsWith(folder))) return;
  clearTimeout(settling);
  settling = setTimeout(compile, SETTLING_MILLISECONDS);
});
await server.listen();
server.printUrls();
