// What release 1 answered and stored, from crate/tests/release-1.
import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../../crate/tests/release-1/${name}`, import.meta.url), "utf8");
/** JSON has no infinity. A label can be "∞" too, but never under these keys. */
const NUMERIC = /^(alpha|beta|low|high|running|returned|value|bound)$/;
const revive = (key, value) => (NUMERIC.test(key) && { "∞": Infinity, "-∞": -Infinity }[value]) || value;
const rows = (name, reviver) =>
  read(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line, reviver));

export const CALLS = rows("api.jsonl", revive);
export const LINKS = rows("links.jsonl");
export const STORAGE = JSON.parse(read("storage.json"));
