import { expect } from "@playwright/test";
import { board, GAMES, test } from "./driver.ts";

test("each puzzle opens on a solved example with its rules @main", async ({ app, page }) => {
  for (const game of GAMES) {
    await app.press(game);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(game);
    await expect(page.locator("#rules")).toHaveText(/^([^.]+\. ?){2,3}$/);
    await expect(app.verdict).toHaveText("Solved");
    await expect(page.locator("#explanation p").first()).not.toBeEmpty();
  }
});

test("the answer follows the mouse, and a stroke is undone whole @main", async ({ app, page }) => {
  await app.press("Bisection", "New");
  await app.set("Rows", 4);
  await app.set("Columns", 4);
  await app.drag([0, 0], [0, 2]);
  await expect(app.verdict).toHaveText("No solution");
  await expect(page.locator("#explanation")).toContainText("3 cells, an odd number");
  await app.click([0, 3]);
  expect(await app.answerText()).toMatch(/^YES\n[AB]{4}\n(\.{4}\n){3}$/);

  await app.press("Undo", "Undo");
  expect(await app.puzzleText()).toBe(`4\n${"....\n".repeat(4)}`);
  await page.keyboard.press("Control+y");
  await app.set("Rows", 2);
  await app.set("Columns", 5);
  expect(await app.puzzleText()).toBe("2 5\n###..\n.....\n");
});

test("the keyboard paints, and says where it is", async ({ app, page }) => {
  await app.press("Dissection");
  await app.paste("2 3\n...\n...\n");
  await app.board.focus();
  for (const key of ["Space", "Shift+ArrowRight", "Shift+ArrowRight", "Delete", "ArrowDown", "q"]) {
    await page.keyboard.press(key);
  }
  await expect(page.locator("#announcer")).toHaveText("Row 2, column 3: Figure, q");
  expect(await app.puzzleText()).toBe("twotone cut\n2 3\n##.\n..q\n");
});

test("clues that conflict are named", async ({ app, page }) => {
  await app.paste("#??\n???\n??.");
  await expect(app.verdict).toHaveText("No solution");
  await expect(page.locator("#explanation li")).toHaveText([
    "row 1, column 1: black",
    "row 3, column 3: white",
  ]);
});

test("stepping shows each solution once", async ({ app, page }) => {
  await app.press("Dissection");
  await app.paste("####\n".repeat(4));
  await app.set("Symmetric cuts count once", true);
  for (const total of [6, 22]) {
    const seen = new Set<string | null>();
    for (let place = 1; place <= total; place++) {
      if (place > 1) await app.press("Next solution");
      await expect(app.verdict).toHaveText("Solved");
      if (await app.button("Count").isVisible()) await app.press("Count");
      await expect(page.locator("#step-place")).toHaveText(`${place} of ${total}`);
      seen.add(await app.answerText());
    }
    expect(seen.size).toBe(total);
    await expect(app.button("Next solution")).toBeDisabled();
    await app.set("Symmetric cuts count once", false);
  }
});

test("options change the answer", async ({ app, page }) => {
  const caption = page.locator("#answer-caption");
  await app.press("Bisection");
  await app.paste("#......#\n###..###");
  await expect(caption).toContainText("mirroring");
  await app.set("Allow mirroring", false);
  await expect(app.verdict).toHaveText("No solution");

  await app.press("Dissection");
  await app.paste("##..\n##..\n####\n####");
  await app.set("Parts", 5);
  await expect(app.verdict).toHaveText("No solution");
  await app.set("Parts", 4);
  await expect(page.locator("#answer-text")).toHaveText("YES\nAA..\nAB..\nCBBD\nCCDD\n");

  await app.press("Lights Out");
  await app.paste(board(5, 5, () => "#"));
  await app.set("Fewest moves", true);
  await expect(caption).toContainText("15 presses, the fewest possible");
  await app.set("Torus: join opposite edges", true);
  await expect(caption).toContainText("5 presses, the fewest possible");
  await app.set("Torus: join opposite edges", false);
  await app.paste("#...");
  await expect(app.verdict).toHaveText("Solved");
  await page.getByRole("radio", { name: "Hole" }).check();
  await app.click([0, 2]);
  await expect(app.verdict).toHaveText("No solution");
  await expect(page.locator("#explanation pre")).toHaveText(/^##[._]\./);

  await app.press("Mine Sweeper II");
  await app.paste("2 4\nX..X\nX.X.\nX.X.\n.X..\n");
  await expect(page.locator("#answer-boards figcaption")).toHaveText([
    "Before: score 9",
    "After: score 10",
  ]);
  await expect(caption).toContainText("1 edit");
  await app.set("Target score", 1);
  await expect(app.verdict).toHaveText("No solution");
});

test("half A is carried onto half B", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.press("Bisection");
  await app.paste("#.\n.#");
  const canvas = page.locator("#answer-boards canvas").first();
  // A spot in the first cell, or in the last, that the move's arrow does not cross.
  const colour = (cell: -1 | 1) =>
    canvas.evaluate(
      (canvas: HTMLCanvasElement, [x, y]) =>
        String(
          canvas.getContext("2d")?.getImageData(canvas.width / 2 + x, canvas.height / 2 + y, 1, 1)
            .data,
        ),
      [cell * 70, cell * 25] as const,
    );
  const [a, b] = [await colour(-1), await colour(1)];
  expect(a).not.toBe(b);
  await app.press("Show the move");
  await expect.poll(() => colour(1), { intervals: [50] }).toBe(a);
  await expect.poll(() => colour(1)).toBe(b);
});

test("a board of a million cells is solved, and painted when zoomed", async ({ app }) => {
  await app.press("Bisection");
  await app.paste(board(1000, 1000, () => "#"));
  await expect(app.verdict).toHaveText("Solved");
  await app.press(...Array(6).fill("Zoom in"));
  await app.click([500, 500]);
  await expect(app.verdict).toHaveText("No solution");
  expect((await app.puzzleText()).indexOf(".")).toBe("1000\n".length + 500 * 1001 + 500);

  const before = await app.point(500, 500);
  await app.press("Drag to move");
  await app.drag([500, 500], [500, 503]);
  expect((await app.point(500, 500))[0]).toBeGreaterThan(before[0] + 30);
});
