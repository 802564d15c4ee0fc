// npm run fuzz [-- SECONDS [READER…]]: fuzzes each reader. Needs `cargo install cargo-fuzz`.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./run.mjs";

const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");
const course = (/** @type {string} */ name) => read(`crate/tests/course/test_cases/q3/${name}`);

/** @type {Record<string, (string | Buffer)[]>} */
const SEEDS = {
  maze: [read("layouts/pincer.lay"), read("layouts/capsule.lay"), "Title\n#####\n#P.2#\n#####"],
  tree: [
    "tree = ['A', ['B', ('D', 4)], ('C', −∞)]; # note",
    "max(min(4, 7), chance(0.25: 8, 3/4: 2))",
    "b=2 4 7 2 9",
    '{"A": ["B", 5], "B": [4, 7]}',
    "'((4 7) （２，９）)",
    "(max (min 3 5) [MIN 2 float('inf')])",
    "('min', [('max', [3, 5]), ['chance', (0.25, 8), (0.75, 4)]])",
    "('top', 1, ('p', None, ('q', 3), ('r', 8)), ('s', 2))",
    "r: [p, q]\np: chance(1/2: s, 1/2: q)\ns=?x\nq=5",
    "{(R,MAX),(P,MIN)} {(R,P),(R,2),(P,3),(P,8)}",
    '{"type": "chance", "children": [{"name": "B", "move": "go", "p": 1, "value": "3"}]}',
    "kids = {'r': {'left': 'p', 'right': [1, 2]}}\nworth = {'p': 3}",
    "[0 [0 [3] [5]] [x, (1, 2)]]",
    "max(min(a, ?), min(2x + 1, ?x/2))",
    "chance(p/2: 8, (1-p)/2: 2, 50%: 1)",
    "bounds=-2..2 b=2 1 ? -2 ?x",
    "players=3 [[(1,6,6), (7,1,2)], chance((1,2,3), (3,2,1))]",
    "max(static=4, min(static=3, 3, 5), 2)",
    "A: B C\nB: min 3 5\nC = D(E=2, 7)",
    "A: B C\nB: D=3 E=5\nC = min(6, 4) => 4",
    '{"title": "quiz", "root": [[(10,1),(8,3)], [3,5, 2,5]]}',
    "('A', 4, ('B', 3), chance(0.5, 8, 0.5, E(1, 9)))",
    " X | O |\n---+---+---\n   | X |\n---+---+---\n   |   | O",
    "tictactoe X.O/.X./...",
  ],
  test: ["tie", "game"].map((name) => `${course(`${name}.test`)}\f${course(`${name}.solution`)}`),
  log: [`${read("crate/tests/course/prune-on-equal.log")}\f${course("tie.test")}`],
  formula: ["score + if(0 < ghost_distance <= 2 or won, -1e3, min(1, 2) / floor(abs(food_distance)))"],
  lesson: [read("crate/tests/lessons/every-feature.md")],
  roster: [
    'Title\n\n序号;学号;姓名\n1;0071;学生甲\n2;="0072";"Two, Student"\n合计;2',
    "sep=,\nStudent,ID,SIS User ID,SIS Login ID\n Points Possible,,,\nStudent One,901,0071,s1",
    "0071\tStudent One\n1.23E+11\tStudent Two",
  ],
  zip: ["canvas", "gradescope"].map((site) => readFileSync(join(root, `crate/fuzz/seeds/${site}.zip`))),
  scene: [read("crate/tests/scenes/version-1.json"), '{"version": 1, "source": "[[A, 4, [x, y]], [avg (1,2)]]"}'],
};

const [seconds = "60", ...chosen] = process.argv.slice(2);
for (const reader of chosen.length > 0 ? chosen : Object.keys(SEEDS)) {
  const corpus = join(root, "crate", "fuzz", "corpus", reader);
  mkdirSync(corpus, { recursive: true });
  for (const [index, seed] of (SEEDS[reader] ?? []).entries()) writeFileSync(join(corpus, `seed-${index}`), seed);
  // The crate has no unsafe code, so it can do without the sanitizer and the nightly compiler that it needs.
  const limits = [`-max_total_time=${seconds}`, "-timeout=10", "-verbosity=0", "-print_final_stats=1"];
  run("cargo", ["fuzz", "run", "--sanitizer=none", "readers", corpus, "--", ...limits], {
    cwd: join(root, "crate"),
    env: { ...process.env, PRUNELAB_READER: reader },
  });
}
