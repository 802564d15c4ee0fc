import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import * as api from "../../package/node.js";

beforeAll(api.init);

test("the example in the docs prints what it says", () => {
  const [, example] = readFileSync("docs/api.md", "utf8").match(/```js\n([\s\S]*?)```/);
  const printed = execFileSync("node", ["--input-type=module"], { input: example, encoding: "utf8" });
  expect(printed.trim().split("\n")).toEqual(
    [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map((match) => match[1]),
  );
});

test("the docs list every error code, and no other", () => {
  const types = readFileSync("www/pkg/prunelab.d.ts", "utf8");
  const declared = (name) => types.match(new RegExp(`^export type ${name} = (.*);$`, "m"))[1];
  const codes = declared("Cause")
    .split(" | ")
    .flatMap((layer) => [...declared(layer).matchAll(/code: "(\w+)"/g)].map(([, code]) => code));
  const [, table] = readFileSync("docs/api.md", "utf8").match(/## Errors(.*?)\n## /s);
  const listed = [...table.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, cell]) => cell.match(/\w+/g));
  expect(listed.sort()).toEqual(codes.sort());
});

test("the package exports only its documented names", () => {
  expect(Object.keys(api).sort()).toEqual(["Game", "Search", "init"]);
});

test("bad calls throw a named cause and leave the game usable", () => {
  const game = new api.Game("fork");
  const search = game.search();
  for (const [call, code] of [
    [() => new api.Game("fork", { dept: 2 }), "badOption"],
    [() => new api.Game(5), "notText"],
    [() => game.play("West Stop"), "illegalMove"],
    [() => search.seek(-1), "noSuchNode"],
    [() => search.node([9]), "noSuchNode"],
    [() => search.children("x"), "badOption"],
  ]) {
    expect(call).toThrow(expect.objectContaining({ name: "PrunelabError", cause: expect.objectContaining({ code }) }));
  }
  expect(game.info().moves).toBe("");
});

test("an exception from the progress callback ends a search", () => {
  const stop = () => {
    throw new Error("enough");
  };
  expect(() => new api.Game("arcade", { depth: 30 }).search(stop)).toThrow("enough");
});

test("the page is at most 650 kB gzipped", () => {
  expect(gzipSync(readFileSync("www/dist/index.html")).length).toBeLessThanOrEqual(650_000);
});

test("the server binds loopback and serves only the page", async () => {
  const server = spawn("node", ["www/package/serve.js", "--port", "0"]);
  try {
    const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);
    expect(new URL(url).hostname).toBe("127.0.0.1");
    expect(await (await fetch(`${url}?embed`)).text()).toBe(readFileSync("www/dist/index.html", "utf8"));
    for (const path of ["package.json", "..%2fpackage/serve.js"]) expect((await fetch(url + path)).status).toBe(404);
    const second = spawnSync("node", ["www/package/serve.js", "--port", new URL(url).port], { encoding: "utf8" });
    expect([second.status, second.stderr]).toEqual([2, expect.stringContaining("already in use")]);
  } finally {
    server.kill();
  }
});
