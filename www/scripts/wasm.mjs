// Installs what is missing, then writes www/pkg (the wasm API) and www/pkg-debugger (the judge of students' code).
// PRUNELAB_PROFILE=dev compiles sooner and runs slower. PRUNELAB_PREBUILT names a checkout whose wasm is copied instead.
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { areInstalled } from "./dependencies.mjs";
import { noticesText } from "./licences/notices.mjs";
import { wasmNotices } from "./licences/rust.mjs";
import { npm, output, root, run } from "./run.mjs";

const TARGET = "wasm32-unknown-unknown";
/** Each folder, with the features of its module. */
const MODULES = { pkg: "", "pkg-debugger": "debugger" };
const profile = process.env.PRUNELAB_PROFILE === "dev" ? "dev" : "wasm";

if (!areInstalled(root)) npm(["ci", "--include=dev", "--ignore-scripts"]);

function compile() {
  if (!existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]).trim())) {
    run("rustup", ["target", "add", TARGET]);
  }

  const { target_directory } = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
  const wasm = join(target_directory, TARGET, profile === "dev" ? "debug" : profile, "prunelab.wasm");
  const library = ["--package", "prunelab", "--lib", "--crate-type", "cdylib", "--no-default-features"];

  for (const [folder, features] of Object.entries(MODULES)) {
    run("cargo", ["rustc", "--locked", "--profile", profile, "--target", TARGET, ...library, "--features", features]);
    run("cargo", ["run", "--locked", "--quiet", "--package", "prunelab-bindgen", "--", wasm, join("www", folder)]);
  }
}

const prebuilt = process.env.PRUNELAB_PREBUILT;
if (!prebuilt) compile();
else
  for (const folder of Object.keys(MODULES))
    cpSync(join(prebuilt, "www", folder), join(root, "www", folder), { recursive: true });
if (profile !== "dev") run(process.execPath, [join("www", "scripts", "zopfli.mjs")]);
writeFileSync(join(root, "www", "pkg", "LICENCES.txt"), noticesText(wasmNotices("")));
