import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { docsBesidePage } from "./scripts/docs.mjs";
import { keptGzip } from "./scripts/gzip.mjs";
import { watchPackages } from "./scripts/licences/npm.mjs";
import { noticesInPage } from "./scripts/licences/page.mjs";

/** As the READMEs state them. Chrome needs 110 for `toSpliced`, and Firefox 121 for `:has`. */
const OLDEST_BROWSERS = ["chrome110", "edge110", "firefox121", "safari16.4", "ios16.4"];

/** Base64 hides patterns from gzip, so the wasm is packed before it is inlined. */
const packedWasm: Plugin = {
  name: "packed-wasm",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(".wasm?packed")) return null;
    const file = id.slice(0, -"?packed".length);
    this.addWatchFile(file);
    return `export default "${(keptGzip(file) ?? gzipSync(readFileSync(file))).toString("base64")}";`;
  },
};

/** Allows the page's own script and style, by hash, and `python.js` beside it. It allows no network. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  writeBundle({ dir }) {
    const file = `${dir}/index.html`;
    const html = readFileSync(file, "utf8");
    const hashOf = (tag: string) => {
      // The script's own text may hold a <style>.
      const content =
        [...html.matchAll(/<(script|style)[^>]*>([\s\S]*?)<\/\1>/g)].find(([, name]) => name === tag)?.[2] ?? "";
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

const packages = watchPackages();

export default defineConfig({
  plugins: [
    packedWasm,
    packages.plugin(),
    noticesInPage(packages.notices),
    viteSingleFile(),
    contentSecurityPolicy,
    docsBesidePage,
  ],
  worker: { format: "iife", plugins: () => [packages.plugin()] },
  build: { modulePreload: false, target: OLDEST_BROWSERS },
});
