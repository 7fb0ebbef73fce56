/** Brushes, zoom, the mouse and fingers. */

import { expect } from "@playwright/test";
import { board, GAMES, type Point, test } from "./driver.ts";

const blank = (side: number) => `twotone bisect\n${board(side, side, () => ".")}`;
const painted = (text: string) => text.split("#").length - 1;

test("Shift with an arrow paints with the brush that is chosen", async ({ app, page }) => {
  await app.paste("twotone cut\n1 4\n....");
  await app.board.focus();
  for (const key of ["Space", "2", "Shift+ArrowRight", "3", "Shift+ArrowRight"]) {
    await page.keyboard.press(key);
  }
  expect(await app.puzzleText()).toBe("twotone cut\n1 4\n#ot.\n");
});

test("a second click with a mark leaves the cell @main", async ({ app }) => {
  await app.paste("twotone cut\n1 3\n##.");
  await app.brush("Mark o");
  await app.click([0, 0], [0, 0], [0, 1], [0, 2]);
  expect(await app.puzzleText()).toBe("twotone cut\n1 3\n#oo\n");
});

test("a drag past a zoomed board's edge paints no hidden cell", async ({ app }) => {
  await app.paste(blank(40));
  await app.press("Zoom in", "Zoom in");
  const { x = 0, width = 0 } = (await app.board.boundingBox()) ?? {};
  const [[from], [next]] = [await app.point(20, 20), await app.point(20, 21)];
  await app.drag([20, 20], [20, 38]);
  expect(painted(await app.puzzleText())).toBe(Math.ceil((x + width - from) / (next - from) + 0.5));
});

test("Ctrl and the wheel keep the cell under the pointer", async ({ app, page }) => {
  await app.paste(`twotone bisect\n${board(12, 60, () => "#")}`);
  const before = await app.point(1, 52);
  await page.mouse.move(...before);
  await page.keyboard.down("Control");
  for (let notch = 0; notch < 12; notch++) await page.mouse.wheel(0, -15);
  await app.settle();
  const [after, next] = [await app.point(1, 52), await app.point(1, 53)];
  expect(next[0] - after[0]).toBeGreaterThan(30);
  expect(Math.hypot(after[0] - before[0], after[1] - before[1])).toBeLessThan(12);
});

test("thin lines show in a large board's overview", async ({ app }) => {
  const rows = [101, 502, 903, 1304];
  await app.paste(
    `twotone lights\n${board(1500, 1500, (row) => (rows.includes(row) ? "#" : "."))}`,
  );
  const lines = await app.board.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } =
      canvas.getContext("2d")?.getImageData(canvas.width / 2, 0, 1, canvas.height) ?? {};
    const isLit = (y: number) => (data?.[4 * y] ?? 0) - (data?.[4 * y + 2] ?? 0) > 50;
    return Array.from({ length: canvas.height }).filter((_, y) => isLit(y) && !isLit(y - 1)).length;
  });
  expect(lines).toBe(rows.length);
});

test("the page starts without the canvas's reset", async ({ app, page }) => {
  await page.addInitScript(() =>
    Reflect.deleteProperty(CanvasRenderingContext2D.prototype, "reset"),
  );
  await app.reload();
  await app.press("Bisection");
  await app.click([0, 0]);
  await expect(app.verdict).toHaveText("No solution");
});

test("the board, its answer and the main controls share one screen @touch", async ({
  app,
  page,
}) => {
  for (const game of GAMES) {
    for (const [mode, parts] of [
      ["Solve", "#puzzle-boards, #answer-boards, #verdict, #undo, #actions"],
      ["Play", "#puzzle-boards, #standing, #remark, #hint, #actions"],
    ] as const) {
      await app.press(game, mode);
      for (const part of await page.locator(parts).all())
        await expect(part).toBeInViewport({ ratio: 0.99 });
      expect((await page.locator("#puzzle-boards").boundingBox())?.height).toBeGreaterThan(200);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
    }
  }
});

test("a swipe makes no move, and a finger that rests first paints @touch", async ({ app }) => {
  await app.paste(blank(6));
  const [top, bottom] = [await app.point(1, 2), await app.point(4, 2)];
  await app.slide(bottom, top);
  await app.inOptions(() => app.slide([180, 600], [180, 100]));
  await expect(app.button("Undo")).toBeDisabled();
  await app.slide(top, bottom, 400);
  expect(painted(await app.puzzleText())).toBe(4);
});

test("a pinch zooms, paints nothing and keeps Redo @touch", async ({ app }) => {
  await app.paste(blank(12));
  await app.click([0, 1], [0, 2]);
  await app.press("Undo");
  const [x, y] = await app.point(6, 4);
  const at = (...offsets: number[]) => offsets.map((by): Point => [x + by, y]);
  // The first finger has begun to paint when the second comes down.
  await app.fingers([at(0), at(20), at(20, 50), at(-20, 90)]);
  await expect(app.button("Fit")).toBeEnabled();
  await app.slide([x, y], [x + 40, y]);
  await app.press("Redo");
  expect(await app.puzzleText()).toBe(`12\n.##.........\n${"............\n".repeat(11)}`);
});
