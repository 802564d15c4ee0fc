// Installs the last commit in each documented way, outside the checkout, and uses what was installed.
// The optimiser takes minutes, so the wasm is that of the checkout's last build, and the command is not optimised.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { chromiumOptions } from "./browser.mjs";
import { executable, npm, output, root, run, runTool, scriptOf } from "./run.mjs";

const PROGRAM = `import { Game, init } from "prunelab";
init().then(() => console.log(new Game("fork", { depth: 2 }).search().result().action));
`;
const TYPED = `${PROGRAM}// @ts-expect-error: the options are typed
new Game("fork", { cutoff: "sometimes" });
`;

const scratch = mkdtempSync(join(tmpdir(), "prunelab-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const clone = join(scratch, "clone");
run("git", ["clone", "--quiet", root, clone]);
process.env.PRUNELAB_PREBUILT = root;
const browser = await chromium.launch(chromiumOptions);

/** @type {(name: string, ...source: string[]) => Promise<void>} */
async function checkPackage(name, ...source) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  const page = '<script type="module" src="./use.js"></script>';
  const files = { "package.json": '{"type": "module"}', "use.js": PROGRAM, "typed.ts": TYPED, "index.html": page };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
  npm(["install", "--no-audit", "--no-fund", ...source], { cwd });

  assert.equal(output(process.execPath, ["use.js"], { cwd }), "West\n");
  const strictly = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "esnext,dom"];
  runTool("tsc", [...strictly, "typed.ts"], { cwd });

  const tab = await browser.newPage({ locale: "en-US" });
  await build({ root: cwd, logLevel: "error" });
  const bundled = await preview({ root: cwd, preview: { host: "127.0.0.1", port: 0 } });
  const answered = tab.waitForEvent("console", (message) => message.text() === "West");
  await Promise.all([answered, tab.goto(bundled.resolvedUrls?.local[0] ?? "")]);
  await bundled.close();

  npm(["exec", "--no", "--", "prunelab-web", "--help"], { cwd, stdio: "ignore" });
  const server = spawn(process.execPath, [scriptOf("prunelab", "prunelab-web", cwd), "--port", "0"]);
  try {
    await tab.goto(String(await once(server.stdout, "data")).match(/http:\S+/)?.[0] ?? "");
    await tab.getByText(/he needs [\d,]+ of [\d,]+ positions/).waitFor();
    const guide = await tab.request.get(new URL("docs/students.html", tab.url()).href);
    if (!guide.ok()) throw new Error("the guides are not served");
    await tab.locator("header input[type=file]").setInputFiles(join(root, "crate", "tests", "agents", "nested.py"));
    await tab.getByText("wrong state, line 23").waitFor({ timeout: 120_000 });
  } finally {
    server.kill();
  }
  console.log(`npm, from a ${name}: Node, types, a bundler, prunelab-web and its Python work`);
}

npm(["pack", "--silent", "--pack-destination", scratch], { cwd: clone });
const [tarball = ""] = readdirSync(scratch).filter((name) => name.endsWith(".tgz"));
await checkPackage("tarball", join(scratch, tarball));
await checkPackage("repository", "--allow-git=root", `git+${pathToFileURL(clone)}`);
await browser.close();

const sharedBuild = ["--debug", "--target-dir", join(root, "target")];
const sources = {
  path: ["--path", join(root, "crate")],
  repository: ["--git", pathToFileURL(clone).href, "prunelab"],
};
for (const [name, source] of Object.entries(sources)) {
  const prefix = join(scratch, `cargo-${name}`);
  run("cargo", ["install", "--quiet", "--locked", ...sharedBuild, "--root", prefix, ...source], { cwd: scratch });
  const found = output(join(prefix, "bin", executable("prunelab")), ["search", "fork", "--json"], { cwd: scratch });
  assert.equal(JSON.parse(found).action, "West");
  console.log(`cargo, from a ${name}: the command works`);
}
