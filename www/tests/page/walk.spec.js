// A seeded random walk over every control. Whenever the page is at rest, it must show what a fresh search gives.
// At the end, and after a reload, My work must lead to all that was typed or drawn.

import { init } from "../../package/node.js";
import { gameOf, readScene } from "../../pkg/prunelab.js";
import { expect, pageUrl, TREE, test } from "./fixtures.js";

const [LEGS, ACTIONS] = [25, 40];
const MOST_LEGS = 100;
const LEGS_PER_RELOAD = 5;
const TEXTS = [
  TREE,
  "max(min(1, 2), chance(3, min(4, 5)))",
  "[[1, 2",
  "%%%%%%\n%P.oG%\n%%%%%%",
  "%%%\n%.%\n%%%",
  "tictactoe X../.O./...",
  "score + 3 / food_distance",
  "0/0",
  "*** FAIL: a.test",
  "7",
  "",
];

const LINKS = [
  { source: TREE, mode: "practice", practice: { task: "solve" } },
  { source: "fork", mode: "lab", panel: "editor" },
  { source: "garden", mode: "lab", panel: "tournament", lab: { games: 2 } },
  { source: "[1, 2]", mode: "autograder" },
  { source: "[1, 2]", mode: "autograder", panel: "python" },
].map((scene) => pageUrl({ ...scene, options: { maxNodes: 20_000_000 } }));

/** `made` lists what must still be reachable, each as it would stand in a scene's JSON or in the code editor. */
async function wander({ seed, actions, texts, links, made }) {
  let state = seed;
  const pick = (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  const fire = (target, ...types) => {
    for (const type of types) target.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const controls = (selector) => [...(document.querySelector("dialog") ?? document).querySelectorAll(selector)];
  const screen = () => {
    dispatchEvent(new Event("pagehide"));
    return sessionStorage["prunelab.scene"] ?? "{}";
  };
  const drawing = () => {
    const { drafts, source } = JSON.parse(screen());
    return JSON.stringify(drafts?.maze ?? source);
  };
  const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answerTo(indexedDB.open("prunelab"));
  /** The screen, and the stored records of these kinds of work that the tab has open. */
  const inFront = async (kinds) => {
    const scene = screen();
    const held = JSON.parse(sessionStorage["prunelab.held"] ?? "{}");
    const store = database.transaction("work").objectStore("work");
    const records = await Promise.all(kinds.map((kind) => answerTo(store.get(held[kind] ?? ""))));
    return scene + records.map((record) => `${record?.scene}${record?.code}`);
  };
  /** Whoever edits or undoes what is in front of them has given that version up. No scene holds the code. */
  const editing = async (edit, kinds = ["code"]) => {
    const before = await inFront(kinds);
    edit();
    await new Promise((resolve) => setTimeout(resolve));
    const after = await inFront(kinds);
    made = made.filter((thing) => !before.includes(thing) || after.includes(thing));
  };
  const type = (field, value) => {
    const act = () => fire(Object.assign(field, { value }), "input", "change");
    if (field?.closest(".tools, .sheet:has(.easel)")) return editing(act);
    if (field) act();
  };
  const enter = (selector, values) => {
    const field = pick(controls(selector));
    if (field) return type(field, pick(values(field)));
  };
  const write = async () => {
    const field = pick(controls("textarea, .tools [name=value]"));
    const mark = Array.from({ length: 60 }, () => pick([..."abcdefghijklmnpqrstuvwxyz"])).join("");
    await type(field, `${pick(["[1, 2]", "[[3", "score", "score +"])} # ${mark}`);
    if (field) made.push(mark);
  };
  const erase = async () => {
    const [field] = controls("textarea");
    // A key at a time would take too long, and a few take the same way.
    for (let text = field?.value ?? ""; text.length > 0 && text.length < 200; ) {
      text = text.slice(0, -12);
      await type(field, text);
    }
  };
  const draw = async () => {
    const [easel] = controls(".easel");
    if (!easel) return;
    const send = (key) => easel.dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true }));
    send(pick(["ArrowRight", "ArrowDown"]));
    await new Promise((resolve) => setTimeout(resolve));
    const before = drawing();
    await editing(() => send(" "));
    if (drawing() !== before) made.push(drawing());
  };
  const leavesPage = /Open…|Choose|Print|Present|Copy|SVG|PNG|TikZ|DOT|CSV|Download|Save|Load|Delete|\.test|中文/;
  const press = () => {
    const buttons = controls("button, input[type=checkbox]");
    const button = pick(buttons.filter((button) => !leavesPage.test(button.title + button.textContent)));
    const name = button?.title + button?.textContent;
    // Undo also takes back an edit that left the screen when its search was cancelled.
    if (/^(Undo|Redo|Bring)/.test(name))
      return editing(() => button.click(), ["code", "tree", "maze", "formula", "log"]);
    if (/^Clear/.test(name)) return editing(() => button.click());
    button?.click();
  };
  const moves = [
    press,
    press,
    press,
    write,
    () => pick([true, false, false]) && erase(),
    draw,
    () => pick([true, false, false]) && location.assign(pick(links)),
    () => enter("select", (select) => [...select.options].map(({ value }) => value)),
    () => enter("input[type=number]", () => ["", "0", "1", "2", "3", "9", "300"]),
    () => enter("input[type=range]", ({ max }) => [0, max, max >> 1, max >> 2]),
    () => enter("textarea, input[type=text]:not([readonly])", () => texts),
    () =>
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", {
          bubbles: true,
          cancelable: true,
          key: pick(["ArrowLeft", "ArrowRight", "PageUp", "PageDown", "o", "p", "c", " ", "[", "]", "+", "0"]),
        }),
      ),
    () =>
      pick(controls("[role=tree]"))?.dispatchEvent(
        new KeyboardEvent("keydown", { key: pick(["ArrowDown", "End", "ArrowLeft", "ArrowRight", "Enter"]) }),
      ),
    () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pick([...texts, "arcade"]));
      if (pick([true, false, false])) dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
  ];
  for (let action = 0; action < actions; action++) {
    await pick(moves)();
    await new Promise((resolve) => setTimeout(resolve));
  }
  for (const name of ["Close", "Pause", "Cancel"]) {
    for (const button of document.querySelectorAll("button"))
      if (button.title === name || button.textContent === name) button.click();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return { saved: screen(), counts: document.querySelector("footer .counts")?.textContent, made };
}

/** Opens each piece in turn, and gives the scenes that they showed, and the code, which no scene holds. */
async function openEveryPiece() {
  const rows = async () => {
    [...document.querySelectorAll("header button")].find(({ textContent }) => textContent === "My work").click();
    await new Promise((resolve) => setTimeout(resolve));
    return document.querySelectorAll("button.piece");
  };
  const shown = [];
  for (let index = 0, count = (await rows()).length; index < count; index++) {
    (await rows())[index].click();
    dispatchEvent(new Event("pagehide"));
    shown.push(sessionStorage["prunelab.scene"]);
    await new Promise((resolve) => setTimeout(resolve));
    shown.push(document.querySelector(".editor textarea")?.value);
  }
  return shown.join();
}

for (const seed of [1, 2, 3]) {
  test(`${LEGS * ACTIONS} or more random actions from seed ${seed}`, async ({ app, page }) => {
    test.setTimeout(600_000);
    await init();
    await app.open({ source: "garden", options: { maxNodes: 20_000_000 } });
    let compared = 0;
    let made = [];
    for (let leg = 1, lastLeg = LEGS; leg <= lastLeg; leg++) {
      const {
        saved,
        counts,
        made: madeSoFar,
      } = await page.evaluate(wander, {
        seed: seed * 1_000_003 + leg * 7_919,
        actions: ACTIONS,
        texts: TEXTS,
        links: LINKS,
        made,
      });
      made = madeSoFar;
      // Workers and timers bend the path, so one seed makes and compares more on one run than on another.
      if (leg === lastLeg && leg < MOST_LEGS && (made.length <= 10 || compared <= 5)) lastLeg += LEGS_PER_RELOAD;
      if (leg % LEGS_PER_RELOAD === 0) {
        await page.reload();
        await app.button("My work").waitFor();
      }
      if (!counts || counts.includes("|")) continue;
      const scene = readScene(saved);
      const search = gameOf(scene).search();
      const { lastStep, loggedPlies } = search.result();
      const { index, nodes, pruned } = search.seek(Math.min(scene.view.step ?? lastStep, lastStep));
      const hasTotals = scene.options.agent !== "mcts" && !loggedPlies;
      const totals = hasTotals ? `searched ${nodes}moves pruned ${pruned}` : "";
      expect(counts.replaceAll(",", "")).toContain(`step ${index} of ${lastStep}${totals}`);
      compared++;
    }
    expect(compared).toBeGreaterThan(5);
    expect(made.length).toBeGreaterThan(10);
    const reached = await page.evaluate(openEveryPiece);
    expect(made.filter((thing) => !reached.includes(thing))).toEqual([]);
  });
}
