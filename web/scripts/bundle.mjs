// Folds the style, the scripts and the WebAssembly into dist/twotone.html.

import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import zopfli from "@gfx/zopfli";
import { build } from "esbuild";

const MAX_BYTES = 2 << 20;
/** The first browsers with all that the page needs. */
const TARGET = ["chrome111", "firefox121", "safari16.4"];

async function bundle(entry, define = {}) {
  const options = { bundle: true, minify: true, write: false, target: TARGET, define };
  const { outputFiles } = await build({ ...options, entryPoints: [entry] });
  return outputFiles[0].text;
}

const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const worker = await bundle("src/engine/worker.ts");
const script = await bundle("src/main.ts", { WORKER_SOURCE: JSON.stringify(worker) });
const style = await bundle("src/style/index.css");
const engine = await readFile("../bindings/js/generated/engine_bg.wasm");
// Zopfli writes plain gzip, about 4% smaller than zlib's best.
const wasm = Buffer.from(await zopfli.gzipAsync(engine, { numiterations: 1 }));

// The browser itself then refuses any request to the network, and any other script.
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  // A worksheet brings its own style into its frame.
  "style-src 'unsafe-inline'",
  "worker-src blob:",
  "img-src data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const parts = { policy, style, script, wasm: wasm.toString("base64") };
const template = await readFile("src/page.html", "utf8");
const page = template.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);

const bytes = Buffer.byteLength(page);
if (bytes > MAX_BYTES) throw new Error(`the page has ${bytes} bytes, past its limit of 2 MiB`);
await mkdir("dist", { recursive: true });
await writeFile("dist/twotone.html", page);
console.log(`web/dist/twotone.html: ${Math.ceil(bytes / 1024)} KiB`);
