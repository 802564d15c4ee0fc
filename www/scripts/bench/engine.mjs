// The wasm module alone, in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../run.mjs";

/** @typedef {{ source: string, options: import("../../pkg/prunelab.js").Options }} Case */
/** @typedef {typeof import("../../pkg/prunelab.js")} Engine */

/** @param {{ glue: string, wasm: string, usual: Case, huge: Case }} inputs */
async function measure({ glue, wasm, usual, huge }) {
  const module = await WebAssembly.compile(Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)));
  const fresh = async () => {
    /** @type {Engine} */
    const engine = await import(URL.createObjectURL(new Blob([glue], { type: "text/javascript" })));
    return { engine, memory: (await engine.default({ module_or_path: module })).memory };
  };
  const timed = (/** @type {() => unknown} */ work) => {
    const began = performance.now();
    work();
    return performance.now() - began;
  };

  const { engine } = await fresh();
  const game = new engine.Game(usual.source, usual.options);
  let [untraced, traced] = [Infinity, Infinity];
  for (let round = 0; round < 40; round++) {
    untraced = Math.min(
      untraced,
      timed(() => engine.decideNodes(game)),
    );
    traced = Math.min(
      traced,
      timed(() => game.search().free()),
    );
  }
  const nodes = engine.decideNodes(game);
  const hugeGame = new engine.Game(huge.source, huge.options);
  const trace = engine.recordTrace(hugeGame, "main", () => {});

  /** @typedef {(engine: Engine, large: boolean) => number} Workload It gives the size of what it did. */
  /** @type {Workload} */
  const search = ({ Game }, large) => {
    const found = new Game("arcade", { plies: large ? 35 : 30 }).search();
    const { nodes } = found.result();
    found.free();
    return nodes;
  };
  const trees = [1e5, 1e6].map(
    (size) =>
      `[${Array(size / 100 - 1)
        .fill(`[${"3 1 4 ".repeat(33)}]`)
        .join(" ")}]`,
  );
  /** @type {Workload} */
  const typed = ({ Game }, large) => {
    const tree = new Game(trees[Number(large)] ?? "", { agent: "minimax" });
    const found = tree.search();
    const { nodes } = found.result();
    for (const held of [found, tree]) held.free();
    return nodes;
  };
  /** @type {Workload} */
  const long = ({ Game, playSeeds }, large) =>
    playSeeds(new Game("%P.  .%G %", { maxRounds: large ? 500_000 : 50_000 }), 0, 1)[0]?.rounds ?? 0;

  const scaling = [];
  for (const [name, workload] of Object.entries({
    "the nodes": search,
    "the typed tree": typed,
    "the game's length": long,
  })) {
    const cost = async (/** @type {boolean} */ large) => {
      const { engine, memory } = await fresh();
      const before = memory.buffer.byteLength;
      const size = workload(engine, large);
      return { size, bytes: memory.buffer.byteLength - before, time: Infinity, again: () => workload(engine, large) };
    };
    const [small, large] = [await cost(false), await cost(true)];
    // Ten small runs against one large, in turn, so that both are as likely to meet a busy moment.
    for (let round = 0; round < 8; round++) {
      small.time = Math.min(small.time, timed(() => Array.from({ length: 10 }, small.again)) / 10);
      large.time = Math.min(large.time, timed(large.again));
    }
    const tenfold = (/** @type {"time" | "bytes"} */ key) =>
      (large[key] / small[key]) * ((10 * small.size) / large.size);
    scaling.push({ name, time: tenfold("time"), memory: tenfold("bytes") });
  }
  const hugeNodes = engine.resumeSearch(hugeGame, "main", trace).result().nodes;
  return {
    untraced: (1e3 * nodes) / untraced,
    traced: (1e3 * nodes) / traced,
    traceBytes: trace.length,
    hugeNodes,
    scaling,
  };
}

/** @type {(browser: import("@playwright/test").Browser, usual: Case, huge: Case) => ReturnType<typeof measure>} */
export async function measureEngine(browser, usual, huge) {
  const read = (/** @type {string} */ name) => readFileSync(join(root, "www", "pkg", name));
  const page = await browser.newPage();
  const figures = await page.evaluate(measure, {
    glue: String(read("prunelab.js")),
    wasm: read("prunelab_bg.wasm").toString("base64"),
    usual,
    huge,
  });
  await page.close();
  return figures;
}
