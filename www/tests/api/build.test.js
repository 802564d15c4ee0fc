// What the build installs, and the licence notices that it ships.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { areInstalled } from "../../scripts/dependencies.mjs";
import { noticesText, packageNotice } from "../../scripts/licences/notices.mjs";
import { pyodideNotices } from "../../scripts/licences/pyodide.mjs";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "prunelab-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}

test.each([
  ["nothing new", {}, true],
  ["a new package", { "node_modules/new": { version: "1.0.0" } }, false],
  ["a new version", { "node_modules/old": { version: "1.0.1" } }, false],
  ["a package for another system", { "node_modules/new": { version: "1.0.0", optional: true } }, true],
])("whether all is installed after a pull that brings %s", (_, pulled, expected) => {
  const project = folderWith({
    "package-lock.json": { packages: { "": {}, "node_modules/old": { version: "1.0.0" }, ...pulled } },
    "node_modules/old/package.json": { version: "1.0.0" },
  });
  expect(areInstalled(project)).toBe(expected);
});

test("this checkout is not installed again", () => {
  expect(areInstalled(".")).toBe(true);
});

test("a package needs a licence file or a standard licence", () => {
  const notice = (licence, files = {}) =>
    packageNotice({ name: "it", version: "1.0.0", licence, authors: ["Ada"], folder: folderWith(files) });
  for (const licence of [undefined, "UNLICENSED", "MIT AND Mine"]) expect(() => notice(licence)).toThrow("it 1.0.0");
  expect(notice(undefined, { "LICENCE.md": "Do as you like." }).texts).toEqual(["Do as you like."]);
  expect(notice("MIT OR Apache-2.0").texts).toEqual([
    expect.stringContaining("Copyright (c) Ada"),
    expect.stringContaining("END OF TERMS AND CONDITIONS"),
  ]);
});

test("a text that several packages share is given once", () => {
  const text = noticesText([
    { name: "first", texts: ["Do as\r\nyou like."] },
    { name: "second", texts: ["  Do as you like.\n"] },
  ]);
  expect(text.match(/Do as/g)).toHaveLength(1);
  expect(text).toContain("first\nsecond\n");
});

test("no standard text keeps a blank for its holder", () => {
  const texts = pyodideNotices().flatMap((notice) => notice.texts);
  expect(texts.join("\n").match(/<[a-z ]+>/gi)).toBeNull();
});

const WASM = [
  /serde_json \d/,
  /dlmalloc .* Rust's standard library/,
  /END OF TERMS AND CONDITIONS/,
  /prunelab authors/,
];
const PYTHON = [
  /pyodide \d/,
  /Mozilla Public License Version 2\.0/,
  /PYTHON SOFTWARE FOUNDATION LICENSE/,
  /Rich Felker/,
  /@codemirror\/view \d/,
  /@lezer\/python \d/,
];

test.each([
  ["www/pkg/LICENCES.txt", WASM],
  ["www/dist/python.js", [...WASM, ...PYTHON, /js-base64 \d/]],
  ["www/dist/index.html", [...WASM, ...PYTHON, /preact \d/, /d3-color \d/]],
])("%s has the notices of what is in it, and not of the tools or the command", (file, wanted) => {
  const text = readFileSync(file, "utf8");
  expect(wanted.filter((pattern) => !pattern.test(text))).toEqual([]);
  expect(text.match(/^(\/\/ )?(clap|proptest|syn|vite|typescript) \d.*/m)?.[0]).toBeUndefined();
});
