// Writes the docs as pages beside the built page, where its Help leads.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { root } from "./run.mjs";

const DOCS = join(root, "docs");

const STYLE = `
:root { color-scheme: light dark; font: 1rem / 1.55 system-ui, sans-serif }
body { max-width: 52rem; padding: 0 1rem 3rem; margin: auto }
img { max-width: 100%; border: 1px solid #8885; border-radius: 0.5rem }
pre, table { display: block; overflow-x: auto }
table { border-collapse: collapse }
th, td { padding: 0.3rem 1rem 0.3rem 0; text-align: left; vertical-align: top; border-bottom: 1px solid #8885 }`;

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    // A picture is inlined, since the policy that we give to hosts allows no other.
    if (token.type === "image") token.href = `data:image/png;base64,${readFileSync(join(DOCS, token.href), "base64")}`;
    if (token.type === "link") token.href = token.href.replace(/^([\w.-]+)\.md/, "$1.html");
  },
  // The rest of the repository is not published.
  renderer: { link: ({ href, text }) => href.startsWith("../") && text },
});

function pageOf(/** @type {string} */ name) {
  const text = readFileSync(join(DOCS, name), "utf8");
  return `<!doctype html>
<html lang="${name.includes("zh-CN") ? "zh-CN" : "en"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text.slice("# ".length, text.indexOf("\n"))}</title>
<style>${STYLE}</style>
${markdown.parse(text, { async: false })}`;
}

/** @type {import("vite").Plugin} */
export const docsBesidePage = {
  name: "docs-beside-page",
  writeBundle({ dir = "" }) {
    mkdirSync(join(dir, "docs"), { recursive: true });
    for (const name of readdirSync(DOCS).filter((name) => name.endsWith(".md")))
      writeFileSync(join(dir, "docs", name.replace(/md$/, "html")), pageOf(name));
  },
};
