// npm run fuzz [-- SECONDS [READER…]]: fuzzes each reader. Needs `cargo install cargo-fuzz`.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.mjs";

const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");
const course = (/** @type {string} */ name) => read(`crate/tests/course/test_cases/q3/${name}`);

/** @type {Record<string, string[]>} */
const SEEDS = {
  maze: [read("layouts/pincer.lay"), read("layouts/capsule.lay"), "Title\n#####\n#P.2#\n#####"],
  tree: [
    "tree = ['A', ['B', ('D', 4)], ('C', −∞)]; # note",
    "max(min(4, 7), chance(0.25: 8, 3/4: 2))",
    "b=2 4 7 2 9",
    '{"A": ["B", 5], "B": [4, 7]}',
    "'((4 7) （２，９）)",
    "tictactoe X.O/.X./...",
  ],
  test: ["tie", "game"].map((name) => `${course(`${name}.test`)}\f${course(`${name}.solution`)}`),
  log: [`${read("crate/tests/course/prune-on-equal.log")}\f${course("tie.test")}`],
  formula: ["score + if(0 < ghost_distance <= 2 or won, -1e3, min(1, 2) / floor(abs(food_distance)))"],
  scene: [read("crate/tests/scenes/version-1.json")],
};

const [seconds = "60", ...chosen] = process.argv.slice(2);
for (const reader of chosen.length > 0 ? chosen : Object.keys(SEEDS)) {
  const corpus = join(root, "fuzz", "corpus", reader);
  mkdirSync(corpus, { recursive: true });
  for (const [index, seed] of (SEEDS[reader] ?? []).entries()) writeFileSync(join(corpus, `seed-${index}`), seed);
  // The crate has no unsafe code, so it can do without the sanitizer and the nightly compiler that it needs.
  const limits = [`-max_total_time=${seconds}`, "-timeout=10", "-verbosity=0", "-print_final_stats=1"];
  run("cargo", ["fuzz", "run", "--sanitizer=none", "readers", corpus, "--", ...limits], {
    env: { ...process.env, PRUNELAB_READER: reader },
  });
}
