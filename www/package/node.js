import { readFile } from "node:fs/promises";
import load from "../pkg/prunelab.js";

export { Game, Search } from "../pkg/prunelab.js";

export async function init() {
  await load({ module_or_path: await readFile(new URL("../pkg/prunelab_bg.wasm", import.meta.url)) });
}
