import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** As the READMEs state them. Chrome needs 110 for `toSpliced`, and Firefox 121 for `:has`. */
const OLDEST_BROWSERS = ["chrome110", "edge110", "firefox121", "safari16.4", "ios16.4"];

/** A high level is slow on the large wasm of `npm run dev`, which nobody downloads. */
const LEVELS = { build: "6", quick: "0" };

/** Base64 hides patterns from gzip, so the wasm is packed before it is inlined. */
const packedWasm: Plugin = {
  name: "packed-wasm",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".wasm?packed")) return null;
    const file = id.slice(0, -"?packed".length);
    this.addWatchFile(file);
    const level = this.environment.mode === "build" ? LEVELS.build : LEVELS.quick;
    const xz = ["run", "--locked", "--quiet", "--package", "prunelab-xz", "--", level];
    const packed = execFileSync("cargo", xz, { cwd: dirname(file), input: readFileSync(file), maxBuffer: Infinity });
    return `export default "${packed.toString("base64")}";`;
  },
};

/** Allows the page's own script and style, by hash, and `python.js` beside it. It allows no network. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  writeBundle({ dir }) {
    const file = `${dir}/index.html`;
    const html = readFileSync(file, "utf8");
    const hashOf = (tag: string) => {
      const content = html.match(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`))?.[1] ?? "";
      return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
    };
    const policy = [
      "default-src 'none'",
      `script-src ${hashOf("script")} 'self' 'wasm-unsafe-eval'`,
      `style-src ${hashOf("style")}`,
      "worker-src blob: data:",
      "img-src data:",
      "base-uri 'none'",
      "form-action 'none'",
    ];
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`;
    writeFileSync(file, html.replace("<title>", `${meta}\n    <title>`));
  },
};

export default defineConfig({
  plugins: [packedWasm, viteSingleFile(), contentSecurityPolicy],
  worker: { format: "iife" },
  build: { modulePreload: false, target: OLDEST_BROWSERS },
});
