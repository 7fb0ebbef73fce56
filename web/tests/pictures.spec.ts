/** From a screenshot to the presses. */

import { expect } from "@playwright/test";
import { type Driver, type Point, test } from "./driver.ts";

const CELLS = "#..#.##.#...";

/** A game's screen with boards of 3 × 4 lights, whose corners are at these places. */
async function screenshot(app: Driver, corners: Point[], type = "image/png"): Promise<Buffer> {
  const address = await app.page.evaluate(
    ({ cells, corners, type }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 500 });
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      context.fillStyle = "#111";
      context.fillRect(0, 0, 400, 500);
      for (const [x, y] of corners) {
        [...cells].forEach((cell, at) => {
          context.fillStyle = cell === "#" ? "gold" : "#445";
          context.fillRect(x + 2 + 50 * (at % 4), y + 2 + 50 * Math.floor(at / 4), 46, 46);
        });
      }
      return canvas.toDataURL(type);
    },
    { cells: CELLS, corners, type },
  );
  return Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
}

/** A place in the picture, on the screen. */
async function onScreen(app: Driver, [x, y]: Point): Promise<Point> {
  const box = await app.page.getByAltText("Your picture").boundingBox();
  return box ? [box.x + (x * box.width) / 400, box.y + (y * box.height) / 500] : [0, 0];
}

const marked = (app: Driver) =>
  app.page
    .locator(".frame .cells button")
    .evaluateAll((cells) =>
      cells.map((cell) => (cell.ariaPressed === "true" ? "#" : ".")).join(""),
    );

test("the grid that was found lies over the picture, and a correction outlasts a nudge @main", async ({
  app,
  page,
}) => {
  const buffer = await screenshot(app, [[100, 200]], "image/jpeg");
  await page
    .locator("#picture-file")
    .setInputFiles({ name: "game.jpg", mimeType: "image/jpeg", buffer });
  await page.getByLabel("Read as").selectOption("Lights Out");
  expect(await marked(app)).toBe(CELLS);
  const [[x, y], frame] = [
    await onScreen(app, [100, 200]),
    await page.locator(".frame").boundingBox(),
  ];
  expect(Math.hypot(x - (frame?.x ?? 0), y - (frame?.y ?? 0))).toBeLessThan(6);

  await app.tap(await onScreen(app, [275, 325]));
  await page.getByLabel("Top left corner").press("ArrowLeft");
  await app.press("Solve it");
  await expect(page.locator("#answer-caption")).toContainText("Press each disc");
  expect(await app.puzzleText()).toBe("twotone lights\n3 4\n#..#\n.##.\n#..#\n");
});

test("where no grid is found, a person lays one, and moves it @main", async ({ app, page }) => {
  await app.paste("twotone lights --goal on\n2\n..\n..");
  await app.drop(
    "two.png",
    await screenshot(app, [
      [20, 30],
      [180, 300],
    ]),
  );
  await expect(page.locator("#scan-words")).toContainText("more than one grid");
  await app.set("Rows", 3);
  await app.set("Columns", 4);
  const drag = async (from: Point, to: Point) =>
    app.slide(await onScreen(app, from), await onScreen(app, to));
  await drag([60, 110], [20, 30]);
  await drag([340, 390], [220, 180]);
  expect(await marked(app)).toBe(CELLS);
  await drag([95, 105], [255, 105]);
  expect(await marked(app)).not.toBe(CELLS);
  await drag([255, 105], [255, 375]);
  await app.press("Swap colours", "Solve it");
  expect(await app.puzzleText()).toBe("twotone lights --goal on\n3 4\n.##.\n#..#\n.###\n");
});

test("pasted cells win over the picture that comes with them", async ({ app }) => {
  await app.press("Lights Out");
  const file = { name: "image.png", bytes: await screenshot(app, [[100, 200]]) };
  await app.paste("1\t0\n0\t1\n", file);
  expect(await app.puzzleText()).toBe("twotone lights\n2\n#.\n.#\n");
  await app.paste("image.png", file);
  expect(await marked(app)).toBe(CELLS);
});
