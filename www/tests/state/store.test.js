// The store under faults.
import { forceCloseDatabase } from "fake-indexeddb";
import { openDB } from "idb";
import { expect, onTestFinished, test, vi } from "vitest";
import { Browser, openTab } from "./browser.js";

const TREES = ["[[1, 2], [3, 4]] # one", "max(min(5, 6), 7) # two", "[8, [9, 10], 11] # three"];

async function type(tab, ...trees) {
  for (const tree of trees) {
    tab.page.editTreeText(tree);
    await tab.wait();
  }
}

function spyOn(prototype, method) {
  const spy = vi.spyOn(prototype, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test("persistent storage is asked for at the first save, and only then", async () => {
  const tab = await openTab({ source: "[0]" });
  expect(tab.browser.askedToPersist).toBe(0);
  await type(tab, ...TREES);
  expect(tab.browser.askedToPersist).toBe(1);
});

test.each([
  ["tells of it", forceCloseDatabase],
  ["says nothing", (connection) => connection.close()],
])("when the browser clears the database, closes it and %s, all is written again", async (_, close) => {
  const transactions = spyOn(IDBDatabase.prototype, "transaction");
  const tab = await openTab({ source: "[0]" });
  await type(tab, TREES[0], TREES[1]);
  const connection = transactions.mock.contexts.at(-1);
  connection.transaction("work", "readwrite").objectStore("work").clear();
  await tab.wait();
  close(connection);
  await type(tab, TREES[2]);
  await tab.wait();
  expect(tab.page.storeFault.value).toBe(null);
  expect((await tab.reload()).names).toEqual(["Tree 3", "Tree 2", "Tree 1"]);
});

test("another tab's upgrade is not blocked, and this one says why it no longer saves", async () => {
  const tab = await openTab({ source: "[0]" });
  await type(tab, TREES[0]);
  const blocked = vi.fn();
  const upgraded = await openDB("prunelab", 2, { blocked });
  await type(tab, TREES[1]);
  expect(blocked).not.toHaveBeenCalled();
  expect(await upgraded.count("work")).toBe(1);
  expect(tab.page.storeFault.value).toEqual({ isOutdated: true });
});

test("a document that is over the quota is stored as soon as another is deleted", async () => {
  const tab = await openTab({ source: "[0]" });
  await type(tab, TREES[0]);
  spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  await type(tab, TREES[1]);
  tab.page.deleteDocument(tab.document("Tree 1").id);
  expect((await tab.reload()).names).toEqual(["Tree 2"]);
});

test("a document that is over the quota stops no other, and is stored once there is room", async () => {
  const { put } = IDBObjectStore.prototype;
  const full = spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (record, key) {
    if (record.scene.includes("# one")) throw new DOMException("", "QuotaExceededError");
    return put.call(this, record, key);
  });
  const tab = await openTab({ source: "[0]" });
  await type(tab, TREES[0], TREES[1]);
  expect(["Tree 1", "Tree 2"].map((name) => tab.page.isUnstored(tab.document(name).id))).toEqual([true, false]);
  expect((await tab.browser.open()).names).toEqual(["Tree 2"]);
  full.mockRestore();
  await tab.wait(10_000);
  await type(tab.activate(), TREES[2]);
  expect([tab.page.storeFault.value, (await tab.reload()).names.length]).toEqual([null, 3]);
});

const GOOD = { id: "good", kind: "tree", number: 1, name: "Good", changed: 1, scene: '{"version":1,"source":"[1,2]"}' };
const DAMAGED = {
  "a cut-off scene": [{ ...GOOD, id: "bad", name: "Bad", scene: '{"version":1,"source":"[7,' }, "[7,"],
  "no scene": [{ id: "bad", kind: "tree", number: 2, name: "Bad", changed: 1 }, "Bad"],
  "a null scene": [{ ...GOOD, id: "bad", name: "Bad", scene: null }, "Bad"],
  "fields of the wrong types": [{ kind: 7, number: "x", name: ["Bad"], changed: "soon", scene: 5 }, "soon"],
  "no fields": ["only a text", "only a text"],
  null: [null, '"damaged": null'],
};

function expectBothKept(tab, kept) {
  const opens = tab.page.documents.value.map((document) => tab.page.readDocument(document) !== null);
  expect(opens.sort()).toEqual([false, true]);
  expect(tab.page.workText()).toContain(kept);
  tab.page.openWork(tab.document("Good"));
  expect(tab.scene.source).toBe("[1,2]");
}

for (const [name, [record, kept]] of Object.entries(DAMAGED)) {
  test(`a record with ${name} is listed and saved, and hides no other`, async () => {
    const tab = await openTab();
    const database = await openDB("prunelab", 1);
    await Promise.all([database.put("work", record, "bad"), database.put("work", GOOD, "good")]);
    expectBothKept(await tab.reload(), kept);
    tab.page.loadWork(tab.page.workText());
    expect(tab.names).toHaveLength(2);
  });

  test(`a work file whose first entry has ${name} is loaded, that entry too`, async () => {
    const tab = await openTab();
    tab.page.loadWork(
      JSON.stringify({ prunelabWork: 1, pieces: [record, { ...GOOD, scene: JSON.parse(GOOD.scene) }] }),
    );
    expect(tab.page.loadResult.value.text()).toBe("Added 2 documents. 1 cannot be opened, and is kept as found.");
    expectBothKept(await tab.reload(), kept);
  });
}

test.each([7, { scene: GOOD.scene, games: [[{}], 1, null] }])(
  "a tournament opens without its damaged table %j",
  async (table) => {
    const tab = await openTab();
    const scene = { version: 2, source: "fork", mode: "lab", panel: "tournament" };
    tab.page.loadWork(JSON.stringify({ prunelabWork: 1, pieces: [{ ...GOOD, kind: "tournament", scene, table }] }));
    tab.page.openWork(tab.document("Good"));
    expect([tab.scene.panel, tab.page.results.value]).toEqual(["tournament", null]);
  },
);

test("release 1's keys are moved in once", async () => {
  const browser = new Browser();
  browser.localStorage.set("prunelab.own.tree", "[1, 2, 3]");
  const tab = await browser.open();
  expect(tab.text("Tree 1")).toBe("[1, 2, 3]");
  tab.page.deleteDocument(tab.document("Tree 1").id);
  browser.localStorage.set("prunelab.own.tree", "[4, 5, 6]");
  expect((await tab.reload()).names).toEqual([]);
});

test("release 2's autosave of a long tree opens with the text from its document", async () => {
  const source = `[1, 2] # ${"long ".repeat(30_000)}`;
  const { browser } = await openTab();
  await (await openDB("prunelab", 1)).put("work", { ...GOOD, scene: JSON.stringify({ version: 1, source }) }, "good");
  browser.localStorage.set("prunelab.scene", '{"version":1,"source":"[0]","mode":"compare"}');
  browser.localStorage.set("prunelab.seen.scene", "45 1");
  browser.localStorage.set("prunelab.leftOut", '{"of":"45 1","pieces":[["source","good"]]}');
  const tab = await browser.open();
  expect(tab.scene).toMatchObject({ source, mode: "compare" });
  tab.page.editTreeText(`${source}er`);
  expect(tab.names).toEqual(["Good"]);
});

test("a scene that was autosaved without its documents is written into none of them", async () => {
  const tab = await openTab({ source: "[0]" });
  await type(tab, TREES[0]);
  tab.browser.localStorage.set("prunelab.scene", JSON.stringify({ version: 2, source: TREES[1] }));
  const other = await tab.browser.open();
  other.page.configure({ cutoff: "inclusive" });
  expect([other.scene.source, other.text("Tree 1")]).toEqual([TREES[1], TREES[0]]);
});

test.each([
  [1, ["Tree 2", "Tree 1"]],
  [Number.POSITIVE_INFINITY, ["Tree 2"]],
])("a record that fails to be read %d times hides no other, and is left as it is", async (failures, names) => {
  const tab = await openTab({ source: "[0]" });
  await type(tab, TREES[0], TREES[1]);
  const [{ id }, { get }] = [tab.document("Tree 1"), IDBObjectStore.prototype];
  const failing = spyOn(IDBObjectStore.prototype, "get").mockImplementation(function (key) {
    if (key === id && failures-- > 0) throw new DOMException("", "UnknownError");
    return get.call(this, key);
  });
  expect((await tab.reload()).names).toEqual(names);
  failing.mockRestore();
  expect((await tab.reload()).text("Tree 1")).toBe(TREES[0]);
});

test("what was on screen and could not be stored is stored after a reload", async () => {
  const full = spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  const tab = await openTab({ source: "[0]" });
  await type(tab, TREES[0]);
  full.mockRestore();
  await tab.reload();
  expect([(await tab.reload()).names, tab.text("Tree 1")]).toEqual([["Tree 1"], TREES[0]]);
});
