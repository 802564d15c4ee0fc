// Installs what is missing, then writes www/pkg (the wasm API) and www/dist/index.html (the page).
import "./wasm.mjs";
import { runTool } from "./run.mjs";

runTool("vite", ["build", "www", "--logLevel", "warn"]);
