// How long large inputs keep the page's thread from answering.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pageUrl } from "../browser.mjs";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {[name: string, act: (page: Page) => Promise<unknown>]} Action */
/** @typedef {{ name: string, pid: number, tid: number, tdur?: number, args: { name?: string } }} TraceEvent */

const MISTAKEN = { mode: "compare", rival: { mistakes: ["never-prunes"] } };
const PATIENCE = 120_000;
/** Longer than the page waits before it saves or counts. */
const SETTLING = 700;

/** @type {(count: number, item: (index: number) => string, separator?: string) => string} */
const joined = (count, item, separator = ",") =>
  Array.from({ length: count }, (_, index) => item(index)).join(separator);
const leaf = (/** @type {number} */ index) => String((Math.imul(index + 1, 2654435761) >>> 8) % 100);

/** @type {(branching: number, plies: number, isNamed?: boolean, id?: number) => string} */
function uniform(branching, plies, isNamed = false, id = 0) {
  if (plies === 0) return leaf(id);
  const children = joined(branching, (child) => uniform(branching, plies - 1, isNamed, id * branching + child + 1));
  return isNamed ? `("position ${id}", [${children}])` : `[${children}]`;
}

/** @type {(inner: number) => string} */
function adjacency(inner) {
  const child = (/** @type {number} */ id) => (id < inner ? `n${id}` : leaf(id));
  return joined(inner, (id) => `n${id}: [${joined(3, (index) => child(3 * id + index + 1))}]`, "\n");
}

/** An open square full of food, with the ghosts along its far wall. */
function maze(/** @type {number} */ side, /** @type {number} */ ghosts) {
  const row = (/** @type {string} */ start) => `%${start.padEnd(side - 2, ".")}%`;
  const wall = "%".repeat(side);
  return [wall, row("P"), joined(side - 4, () => row(""), "\n"), row("G.".repeat(ghosts)), wall].join("\n");
}

function log(/** @type {number} */ games) {
  const line = (/** @type {number} */ game) =>
    `Pacman died! Score: ${game}\nprinted by the student: ${"0.5 ".repeat(12)}`;
  return `Question q2\n===========\n${joined(games, line, "\n")}\n*** PASS: test_cases/q2/0-small-tree.test\n`;
}

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(folder: string, text: string) => Action} */
const byFile = (folder, text) => [
  "file",
  (page) => {
    writeFileSync(join(folder, "input.txt"), text);
    return page.locator("header input[type=file]").setInputFiles(join(folder, "input.txt"));
  },
];

/** @type {(scene: object) => Action} */
const byLink = (scene) => ["link", (page) => page.goto(pageUrl(scene))];

/** @type {Action} */
const byPaste = ["paste", (page) => page.keyboard.press("ControlOrMeta+v")];
/** @type {Action} */
const reload = ["reload", (page) => page.reload()];
/** @type {Action} */
const myWork = [
  "My work",
  async (page) => {
    await page.goto("about:blank");
    await page.goto(pageUrl({ source: "[1, 2]" }));
    await press(page, "My work");
    await page.locator(".documents strong").first().click();
  },
];
/** @type {Action} */
const share = ["Share", (page) => press(page, "Share").then(() => press(page, "Save as a file"))];
/** @type {Action} */
const steps = ["steps", (page) => page.keyboard.press("ArrowRight").then(() => page.keyboard.press("ArrowRight"))];
/** @type {Action[]} */
const use = [
  steps,
  ["setting", (page) => press(page, "Search: Alpha-beta").then(() => press(page, "Minimax"))],
  ["tab", (page) => press(page, "Compare")],
];
/** @type {Action[]} */
const typing = [
  ["whole text", (page) => press(page, "Edit the whole text")],
  ["keystroke", (page) => page.locator("textarea").press("Space")],
];

/**
 * Each with what is done in one tab, in order. `copied` is on the clipboard. A long input may pause the page.
 * @type {(folder: string) => { name: string, actions: Action[], copied?: string, isLong?: boolean }[]}
 */
function largeInputs(folder) {
  const bushy = uniform(3, 12);
  const named = uniform(3, 12, true);
  const shared = `${joined(11, (id) => `n${id}: [${joined(3, () => `n${id + 1}`)}]`, "\n")}\nn11: [1, 2, 3]`;
  const tree = (/** @type {string} */ text) => [byFile(folder, text), reload, myWork, ...use, share];
  /** @type {(source: string, options: object) => Action[]} */
  const searching = (source, options) => [byLink({ source, options }), steps];
  return [
    { name: "A small tree", actions: tree(uniform(3, 3)) },
    { name: "A tree of 29,524 nodes, 77 kB", actions: tree(uniform(3, 9)) },
    { name: "A mistaken search of that tree", actions: [byLink({ ...MISTAKEN, source: uniform(3, 9) }), steps] },
    {
      name: "Solving a tree of 364 nodes",
      actions: [byLink({ source: uniform(3, 5).replace(/\[(?=\d)/g, "[?x+") }), steps],
    },
    { name: "A tree of 797,161 nodes", isLong: true, actions: tree(bushy) },
    { name: "The same, pasted", isLong: true, actions: [byPaste, ...typing], copied: bushy },
    { name: "The same, linked", isLong: true, actions: [byLink({ source: bushy })] },
    { name: "The same with names, 8 MB", isLong: true, actions: tree(named) },
    { name: "The same with names, linked", isLong: true, actions: [byLink({ source: named })] },
    { name: "Adjacency of 720,001 nodes", isLong: true, actions: tree(adjacency(240_000)) },
    { name: "Twelve lines that unroll to 797,161 nodes", isLong: true, actions: tree(shared) },
    { name: "A tree of 999 by 999", isLong: true, actions: tree(uniform(999, 2)) },
    { name: "A root with 999,999 leaves", isLong: true, actions: tree(uniform(999_999, 1)) },
    { name: "A maze of side 256 with 32 ghosts", actions: [...searching(maze(256, 32), { plies: 8 }), reload, ...use] },
    {
      name: "A maze of side 128, by `better`",
      actions: [byLink({ source: maze(128, 2), options: { eval: "better" } }), ...use],
    },
    {
      name: "A maze of side 256, by `better`",
      actions: [byLink({ source: maze(256, 2), options: { eval: "better" } }), ...use],
    },
    {
      name: "Deepening with a table, 14 plies of Connect Four",
      actions: searching("connect4", { deepen: true, table: true, plies: 14 }),
    },
    { name: "A million playouts", actions: searching("connect4", { agent: "mcts", playouts: 1_000_000 }) },
    { name: "Deepening with a table, Nim 9 9 9", actions: searching("nim 9 9 9", { deepen: true, table: true }) },
    { name: "A formula on arcade, 6 rounds", actions: searching("arcade", { depth: 6, eval: "better" }) },
    {
      name: "A mistaken search of 131,070 nodes",
      isLong: true,
      actions: [byLink({ ...MISTAKEN, source: uniform(2, 16) }), steps],
    },
    { name: "A tree with bounds, of 29,524 nodes", actions: [byFile(folder, `bounds=0..99 ${uniform(3, 9)}`), ...use] },
    { name: "A log of 4 MB", isLong: true, actions: [byFile(folder, log(40_000)), reload, myWork, share] },
    { name: "The same log, pasted", isLong: true, actions: [byPaste, ...typing], copied: log(40_000) },
  ];
}

async function settle(/** @type {Page} */ page) {
  do await page.waitForTimeout(SETTLING);
  while ((await page.locator("progress").count()) > 0);
  await page.waitForTimeout(SETTLING);
}

/** @type {(browser: Browser, copied?: string) => Promise<Page>} */
async function newTab(browser, copied) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US", permissions });
  page.setDefaultTimeout(PATIENCE);
  await page.goto(pageUrl());
  await page.locator("main[aria-busy=false]").waitFor();
  if (copied) await page.evaluate((text) => navigator.clipboard.writeText(text), copied);
  return page;
}

/** In the thread's own processor time, which the machine's load hardly changes. */
export async function longestTask(
  /** @type {Browser} */ browser,
  /** @type {Page} */ page,
  /** @type {Action} */ [, act],
) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await act(page);
  await settle(page);
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = events.filter(
    (event) => event.name === "RunTask" && threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  await page.keyboard.press("Escape");
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

/**
 * The longest task of the page's thread, for each large input and each thing that is done with it.
 * @type {(browser: Browser, only?: RegExp) => Promise<{ name: string, milliseconds: number, isLong?: boolean }[]>}
 */
export async function measureBlocking(browser, only = /./) {
  const folder = mkdtempSync(join(tmpdir(), "prunelab-"));
  const figures = [];
  try {
    for (const { name, actions, copied, isLong } of largeInputs(folder).filter(({ name }) => only.test(name))) {
      const page = await newTab(browser, copied);
      for (const action of actions) {
        figures.push({ name: `${name}: ${action[0]}`, milliseconds: await longestTask(browser, page, action), isLong });
        // An input that is refused blocks nothing, and its figure would mislead.
        for (const said of await page.getByRole("alert").allTextContents()) console.warn(`${name}: ${said}`);
      }
      await page.close();
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return figures;
}
