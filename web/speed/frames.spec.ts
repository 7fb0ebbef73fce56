/** How long the page's own thread is busy for each thing that a person does. A frame is 16.7 ms. */

import { expect, type Page } from "@playwright/test";
import { type Driver, GAMES, test } from "../tests/driver.ts";
import { firstRow, noise, pair, solid } from "./boards.ts";

const inputs = (side: number) => [
  firstRow(side),
  pair(side, 0.12, 0.21),
  noise(side),
  solid(side),
  noise(side),
];

type Gesture = "stroke" | "pan" | "zoom";

/**
 * The time of each of 40 events, with that of the frame that shows it: its scripts, its layout and
 * the painting of its canvases. The wait for the frame's start is left out.
 */
async function time(app: Driver, gesture: Gesture): Promise<string> {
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
  return [times[20], times[39], processor].map((ms) => ms?.toFixed(1)).join(" / ");
}

/** The time until the puzzle is on show, and until its answer is. */
function load(page: Page, text: string): Promise<string> {
  return page.evaluate(async (text) => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "board.txt"));
    const start = performance.now();
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    while (!document.querySelector("[aria-label*='1000 rows']")) await frame();
    const shown = performance.now() - start;
    while (!document.querySelector("#explanation p")) await frame();
    return `${shown.toFixed(0)} / ${(performance.now() - start).toFixed(0)}`;
  }, text);
}

test("frames", async ({ app, page }) => {
  const table: Record<string, Record<string, string>> = {};
  const [small, large] = [inputs(50), inputs(1000)];
  for (const [index, game] of GAMES.entries()) {
    await app.press(game);
    await app.paste(small[index] ?? "");
    const stroke = await time(app, "stroke");
    const loaded = await load(page, large[index] ?? "");
    await expect(page.locator("#search")).toBeHidden();
    const zoom = await time(app, "zoom");
    await app.press("Zoom in", "Fit", "Zoom in");
    const far = await time(app, "pan");
    await app.press(...Array(5).fill("Zoom in"));
    const near = await time(app, "pan");
    table[game] = {
      "stroke, 50²": stroke,
      "load, 1,000²": loaded,
      zoom,
      "pan, far": far,
      "pan, near": near,
    };
  }
  console.log(
    "In ms: median / worst / mean processor time. For a load: to the puzzle / to the answer.",
  );
  console.table(table);
});
