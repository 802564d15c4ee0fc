// What earlier releases answered and stored, from crate/tests/release-1 and release-2.
import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../../crate/tests/${name}`, import.meta.url), "utf8");
/** JSON has no infinity. A label can be "∞" too, but never under these keys. */
const NUMERIC = /^(alpha|beta|low|high|running|returned|value|bound)$/;
const revive = (key, value) => (NUMERIC.test(key) && { "∞": Infinity, "-∞": -Infinity }[value]) || value;
const rows = (name, reviver) =>
  read(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line, reviver));

export const CALLS = rows("release-1/api.jsonl", revive);
export const LINKS = rows("release-1/links.jsonl");
export const STORAGE = JSON.parse(read("release-1/storage.json"));

export const RELEASE_2 = {
  links: rows("release-2/links.jsonl"),
  storage: JSON.parse(read("release-2/storage.json")),
  database: JSON.parse(read("release-2/database.json")),
  workFile: read("release-2/my-work.prunelab.json"),
};
