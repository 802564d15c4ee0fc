// Installs what is missing, then writes www/pkg (the wasm API) and www/pkg-debugger (the judge of students' code).
// PRUNELAB_PROFILE=dev compiles sooner and runs slower.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { npm, output, root, run } from "./run.mjs";

const TARGET = "wasm32-unknown-unknown";
const profile = process.env.PRUNELAB_PROFILE === "dev" ? "dev" : "wasm";

if (!existsSync(join(root, "node_modules", "vite"))) npm(["ci", "--include=dev", "--ignore-scripts"]);
if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]).trim())) {
  run("rustup", ["target", "add", TARGET]);
}

const { target_directory } = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
const wasm = join(target_directory, TARGET, profile === "dev" ? "debug" : profile, "prunelab.wasm");
const library = ["--package", "prunelab", "--lib", "--crate-type", "cdylib", "--no-default-features"];

// Inlining little saves a fifteenth of the page. The hot paths ask for theirs with `inline(always)`.
const SPARING = ["--", "-Cllvm-args=-inline-threshold=0", "-Cllvm-args=-inlinehint-threshold=25"];

for (const [folder, features] of Object.entries({ pkg: "", "pkg-debugger": "debugger" })) {
  run("cargo", [
    "rustc",
    "--locked",
    "--profile",
    profile,
    "--target",
    TARGET,
    ...library,
    "--features",
    features,
    ...SPARING,
  ]);
  run("cargo", ["run", "--locked", "--quiet", "--package", "prunelab-bindgen", "--", wasm, join("www", folder)]);
}
