#!/usr/bin/env node
// prunelab-web [--port N]: serves the page with its Python and its docs, and nothing else, to this computer alone.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { parseArgs } from "node:util";

const USAGE = "usage: prunelab-web [--port N]";
const DEFAULT_PORT = 8188;

/** @type {(name: string, type: string) => { body: Buffer | string, type: string }} */
const built = (name, type) => ({ body: readFileSync(new URL(`../dist/${name}`, import.meta.url)), type });

/** @type {(error: unknown) => never} */
const refuse = (error) => {
  console.error(`prunelab-web: ${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exit(2);
};

try {
  const { values } = parseArgs({ options: { port: { type: "string" }, help: { type: "boolean" } } });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const port = values.port ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65535) refuse(`“${port}” is not a port from 0 to 65535`);
  const page = built("index.html", "text/html");
  const files = new Map([
    ["/", page],
    ["/index.html", page],
    ["/python.js", built("python.js", "text/javascript")],
  ]);
  for (const name of readdirSync(new URL("../dist/docs", import.meta.url)))
    files.set(`/docs/${name}`, built(`docs/${name}`, "text/html"));

  const server = createServer(({ method = "", url = "" }, response) => {
    const file = ["GET", "HEAD"].includes(method) ? files.get(url.split("?")[0] ?? "") : undefined;
    const { body, type } = file ?? { body: "Not found\n", type: "text/plain" };
    response.writeHead(file ? 200 : 404, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-cache" });
    response.end(body);
  });
  server.on("error", refuse);
  server.listen(Number(port), "127.0.0.1", () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`prunelab is at http://${address.address}:${address.port}/`);
  });
} catch (error) {
  refuse(error);
}
