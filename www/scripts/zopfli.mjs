// Gzips the page's wasm with Zopfli, whose output is 5% smaller than zlib's and as quick to unpack. That takes a quarter
// of a minute, so it is kept beside the wasm. This is a process of its own, since the package takes over uncaught errors.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { keptGzip } from "./gzip.mjs";
import { root } from "./run.mjs";

const wasm = join(root, "www", "pkg", "prunelab_bg.wasm");
const ANY_NUMBER = 0;

if (!keptGzip(wasm)) {
  writeFileSync(`${wasm}.gz`, await gzipAsync(readFileSync(wasm), { numiterations: 1, blocksplittingmax: ANY_NUMBER }));
}
