/** How long the page's own thread is busy for each thing that a person does. A frame is 16.7 ms. */

import { expect, type Page } from "@playwright/test";
import { type Driver, GAMES, test } from "../tests/driver.ts";
import { firstRow, noise, pair, solid } from "./boards.ts";
import { printTable } from "./table.ts";

const inputs = (side: number) => [
  firstRow(side),
  pair(side, 0.12, 0.21),
  noise(side),
  solid(side),
  noise(side),
];

type Gesture = "stroke" | "pan" | "zoom";

/** In milliseconds. */
interface Times {
  median: number;
  worst: number;
  /** The mean for the page's own thread, which a busy machine changes little. */
  processor: number;
}

/**
 * The time of each of 40 events, with that of the frame that shows it: its scripts, its layout and
 * the painting of its canvases. The wait for the frame's start is left out.
 */
async function time(app: Driver, gesture: Gesture): Promise<Times> {
  const probe = await app.page.context().newCDPSession(app.page);
  await probe.send("Performance.enable", { timeDomain: "threadTicks" });
  const times = await app.board.evaluate(async (surface, gesture) => {
    const times = [];
    for (let step = 0; step < 40; step++) {
      await new Promise((resolve) => setTimeout(resolve, 30));
      let frameStart = 0;
      requestAnimationFrame(() => {
        frameStart = performance.now();
      });
      const start = performance.now();
      if (gesture === "stroke") {
        const keys = step % 2 === 0 ? ["ArrowRight", "ArrowDown", " "] : [" "];
        for (const key of keys) surface.dispatchEvent(new KeyboardEvent("keydown", { key }));
      } else {
        const [deltaY, ctrlKey] = gesture === "zoom" ? [step < 20 ? -25 : 25, true] : [9, false];
        const { x, y } = surface.getBoundingClientRect();
        const place = { clientX: x + 99, clientY: y + 99 };
        surface.dispatchEvent(new WheelEvent("wheel", { deltaY, ctrlKey, ...place }));
      }
      const handling = performance.now() - start;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      times.push(handling + performance.now() - frameStart);
    }
    return times.sort((a, b) => a - b);
  }, gesture);
  const { metrics } = await probe.send("Performance.getMetrics");
  await probe.detach();
  const processor = (1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0)) / 40;
  return { median: times[20] ?? NaN, worst: times[39] ?? NaN, processor };
}

/** The time until the puzzle is on show, and until its answer is. */
function load(page: Page, text: string, side: number): Promise<number[]> {
  return page.evaluate(
    async ({ text, side }) => {
      const frame = () =>
        new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "board.txt"));
      const start = performance.now();
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
      while (!document.querySelector(`[aria-label*=' ${side} rows']`)) await frame();
      const shown = performance.now() - start;
      while (!document.querySelector("#explanation p")) await frame();
      return [shown, performance.now() - start];
    },
    { text, side },
  );
}

test("frames", async ({ app, page }) => {
  const rows = new Map<string, number[][]>();
  for (const [index, game] of GAMES.entries()) {
    const note = (row: string, ms = NaN) => {
      const cells = rows.get(row) ?? GAMES.map((): number[] => []);
      cells[index]?.push(ms);
      rows.set(row, cells);
    };
    const noteTimes = async (name: string, gesture: Gesture, sizes: string) => {
      for (const [figure, ms] of Object.entries(await time(app, gesture)))
        note(`${name}, ${figure} | ${sizes}`, ms);
    };
    await app.press(game);
    for (const side of [16, 50]) {
      await app.paste(inputs(side)[index] ?? "");
      await noteTimes("A stroke", "stroke", "16², 50²");
      // A cell outside the figure takes no move.
      if (game === "Bisection") await app.paste(solid(side));
      await app.press("Play this");
      await noteTimes("A move in play", "stroke", "16², 50²");
      await app.press("Solve");
    }
    const large = "316², 1,000²";
    for (const side of [316, 1000]) {
      const [shown, solved] = await load(page, inputs(side)[index] ?? "", side);
      note(`Loading, to the puzzle | ${large}`, shown);
      note(`Loading, to the answer | ${large}`, solved);
      await expect(page.locator("#search")).toBeHidden();
      await noteTimes("Zooming", "zoom", large);
      await app.press("Zoom in", "Fit", "Zoom in");
      await noteTimes("Panning", "pan", large);
    }
  }
  const shown = (times: number[]) => times.map((ms) => ms.toFixed(ms < 9.95 ? 1 : 0)).join(", ");
  printTable(
    ["The page", "Sizes", ...GAMES],
    [...rows].map(([row, cells]) => [...row.split(" | "), ...cells.map(shown)]),
  );
});
