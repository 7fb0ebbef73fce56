/** The clock of the library's searches, which read none themselves. */

import type { Progress } from "./types.ts";

const REPORT_EVERY_MS = 100;

let watch = { deadline: 0, nextReport: 0, timedOut: false, hear: (_: Progress) => {} };

/** Starts the clock, and returns a way to ask whether it stopped the search. */
export function startWatch(ms: number, hear: (progress: Progress) => void): () => boolean {
  watch = { deadline: performance.now() + ms, nextReport: 0, timedOut: false, hear };
  return () => watch.timedOut;
}

/** The WebAssembly calls this every millisecond or so of a search. */
export function mayContinue(done?: number, best?: number, bound?: number): boolean {
  const now = performance.now();
  if (now >= watch.nextReport) {
    watch.nextReport = now + REPORT_EVERY_MS;
    watch.hear({ done, best, bound });
  }
  watch.timedOut ||= now > watch.deadline;
  return !watch.timedOut;
}
