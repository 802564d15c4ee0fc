// Puts the notices in the page, where Help shows them. It lists those of python.js too, which it need not load for that.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../run.mjs";
import { noticesText } from "./notices.mjs";
import { wasmNotices } from "./rust.mjs";

/** `www/scripts/python.mjs` writes it. */
export const PYTHON_NOTICES = join(root, "www", "pkg-debugger", "notices.json");

/** @type {(bundled: () => import("./notices.mjs").Notice[]) => import("vite").Plugin} */
export const noticesInPage = (bundled) => ({
  name: "notices-in-page",
  transformIndexHtml() {
    const text = noticesText([...bundled(), ...wasmNotices(""), ...JSON.parse(readFileSync(PYTHON_NOTICES, "utf8"))]);
    const children = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return [{ tag: "template", attrs: { id: "licences" }, children, injectTo: "body" }];
  },
});
