// Installs what is missing, then writes www/pkg (the wasm API) and www/dist (the page and its Python).
import "./wasm.mjs";
import { join } from "node:path";
import { run, runTool } from "./run.mjs";

run(process.execPath, [join("www", "scripts", "python.mjs")]);
runTool("vite", ["build", "www", "--logLevel", "warn"]);
