// The notices of what goes into a wasm module: its crates, and Rust's standard library.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output } from "../run.mjs";
import { packageNotice, standardText } from "./notices.mjs";

/** @typedef {import("./notices.mjs").Notice} Notice */
/** @typedef {{ name: string, version: string, manifest_path: string, license: string | null, authors: string[] }} Crate */

const TARGET = "wasm32-unknown-unknown";

/** Macros and build scripts only run while compiling, so they are not in the module. */
function crateNotices(/** @type {string} */ features) {
  const chosen = ["--package", "prunelab", "--target", TARGET, "--no-default-features", "--features", features];
  const tree = output("cargo", ["tree", "--locked", ...chosen, "--edges", "normal,no-proc-macro", "--prefix", "none"]);
  const linked = new Set(tree.split("\n").map((line) => line.trim().split(" ", 2).join(" ")));
  const describe = ["metadata", "--locked", "--format-version", "1", "--all-features", "--filter-platform", TARGET];
  /** @type {Crate[]} */
  const crates = JSON.parse(output("cargo", describe, { maxBuffer: Infinity })).packages;
  return crates
    .filter(({ name, version }) => name !== "prunelab" && linked.has(`${name} v${version}`))
    .map((crate) => packageNotice({ ...crate, folder: dirname(crate.manifest_path), licence: crate.license }));
}

const plainText = (/** @type {string} */ html) =>
  html.replace(/<[^>]*>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)));

/** The toolchain has one page for the library on all systems, with a section for each crate that any of them needs. */
function libraryNotices() {
  const print = (/** @type {string} */ what) => output("rustc", ["--print", what, "--target", TARGET]).trim();
  const page = readFileSync(join(print("sysroot"), "share", "doc", "rust", "COPYRIGHT-library.html"), "utf8");
  const [own = "", ...sections] = page.split("<h3>");
  const copyrights = plainText(own.replace(/<(head|ul)>.*?<\/\1>/gs, "")).replace(/\s*\n\s*/g, "\n");
  // The page names the library's own licences without their texts.
  const texts = ["MIT", "Apache-2.0", "Unicode-3.0"].map((name) => standardText(name, "The Rust Project Developers"));

  const files = readdirSync(print("target-libdir"));
  const crates = sections.flatMap((section) => {
    const [, name = "", version] = section.match(/([\w-]+?)-(\d+\.[^<]*)<\/h3>/) ?? [];
    if (!files.some((file) => file.startsWith(`lib${name.replaceAll("-", "_")}-`))) return [];
    const texts = [...section.matchAll(/<pre>(.*?)<\/pre>/gs)].map(([, text = ""]) => plainText(text));
    return { name: `${name} ${version}, in Rust's standard library`, texts };
  });
  return [{ name: "Rust's standard library", texts: [copyrights, ...texts] }, ...crates];
}

/** @type {(features: string) => Notice[]} */
export const wasmNotices = (features) => [...crateNotices(features), ...libraryNotices()];
