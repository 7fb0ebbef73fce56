/** The same job through the page's WebAssembly in Chromium, and natively. Each is the least of its runs. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test } from "@playwright/test";
import { buildSync } from "esbuild";
import type { LocalSolver } from "../src/engine/local.ts";
import type { Job, Rules } from "../src/engine/types.ts";
import { pageUrl } from "../tests/browser.ts";
import { dented, firstRow, holed, noise, pair, restart, solid } from "./boards.ts";
import { printTable } from "./table.ts";

/** A short job is run more often, to fill about this long. */
const MS_FOR_RUNS = 2000;
const LEAST_RUNS = 5;
const web = fileURLToPath(new URL("..", import.meta.url));

/** With its snapshot as text, which Playwright passes faster. */
type Case = Omit<Job, "snapshot"> & { snapshot: string };

function job(puzzle: string, text: string, rules: Rules = {}, counts = false): Case {
  const rows = text.split("\n").filter((row) => /^[^\d]/.test(row));
  const snapshot = JSON.stringify({ puzzle, rules, rows });
  if (counts) return { name: "count", input: { explain: false }, snapshot };
  return { name: "nth", input: 0, snapshot };
}

const CASES: Record<string, () => Case> = {
  "flip, first row of 4,000": () => job("flip", firstRow(4000)),
  "mines, 1,000 × 1,000": () => job("mines", pair(1000, 0.5, 0.5)),
  "mines, fewest, 300 × 300": () => job("mines", pair(300, 0.12, 0.21), { fewest: true }),
  "bisect, nearly solid, 2,000 × 2,000": () => job("bisect", dented(2000)),
  "cut, count 12 × 12 in 2": () => job("cut", solid(12), { distinct: true }, true),
  "cut, count 8 × 8 in 4": () => job("cut", solid(8), { parts: 4 }, true),
  "lights, 2,000 × 2,000": () => job("lights", noise(2000)),
  "lights, 1% holes, 500 × 500": () => job("lights", holed(500)),
  "lights, fewest, 61 × 61": () => job("lights", solid(61), { fewest: true }),
};

declare const bench: {
  LocalSolver: typeof LocalSolver;
  loadEngine(packed: string): Promise<unknown>;
};

test("solving", async ({ page }) => {
  const contents = `export * from "./src/engine/local.ts"; export * from "./src/engine/load.ts";`;
  const options = { stdin: { contents, resolveDir: web }, bundle: true, globalName: "bench" };
  const [script] = buildSync({ ...options, write: false }).outputFiles;
  await page.addScriptTag({ content: script?.text ?? "" });
  const engine = /<script id="engine".*?>(.*?)</.exec(readFileSync(new URL(pageUrl), "utf8"));
  await page.evaluate((packed) => bench.loadEngine(packed).then(() => {}), engine?.[1] ?? "");

  const rows = [];
  restart();
  for (const [name, make] of Object.entries(CASES)) {
    const job = make();
    const times = await page.evaluate(
      ({ job, least, ms }) => {
        const [solver, times, end] = [
          new bench.LocalSolver(),
          [] as number[],
          performance.now() + ms,
        ];
        const snapshot = new TextEncoder().encode(job.snapshot);
        while (times.length < least || performance.now() < end) {
          const start = performance.now();
          const { error } = solver.run({ ...job, snapshot }, Infinity);
          if (error) throw new Error(error);
          times.push(performance.now() - start);
        }
        return times;
      },
      { job, least: LEAST_RUNS, ms: MS_FOR_RUNS },
    );
    const wasm = Math.min(...times);
    const printed = execFileSync(
      `${web}target/narrow/release/examples/time`,
      [JSON.stringify({ [job.name]: job.input }), String(times.length)],
      { input: job.snapshot, env: { RAYON_NUM_THREADS: "1" } },
    );
    const native = Number(printed);
    const figures = [wasm, native, wasm / native].map((figure) => Number(figure.toPrecision(2)));
    rows.push([name, ...figures.map(String)]);
  }
  printTable(["Job", "The page, ms", "Native, ms", "Ratio"], rows);
});
