// Installs what is missing, then writes www/pkg (the wasm API) and www/dist/index.html (the page).
import "./wasm.mjs";
import { run } from "./run.mjs";

run("npx", ["vite", "build", "www", "--logLevel", "warn"]);
