/** A puzzle keeps its rules in whatever it is saved as. */

import { expect } from "@playwright/test";
import { test } from "./driver.ts";

const TORUS = "Week <b>3</b>\ntwotone lights --fewest --torus\n3\n#.#\n._.\n..#\n";

test("a saved puzzle or answer opens as the same puzzle, in its own game", async ({
  app,
  page,
}) => {
  await app.paste(TORUS);
  await expect(app.field("Torus: join opposite edges")).toBeChecked();
  const files = [];
  for (const form of ["Text", "SVG", "PNG"] as const) files.push(await app.save("puzzle", form));
  for (const form of ["SVG", "PNG"] as const) files.push(await app.save("answer", form));
  for (const file of files) {
    await app.press("Bisection");
    await app.drop("saved", file);
    await expect(page.locator("#puzzle-heading")).toHaveText("Week <b>3</b>");
    expect(await app.puzzleText()).toBe(TORUS);
  }
});

test("a file that states no rules has the default ones, and pasted rows keep those set", async ({
  app,
}) => {
  await app.paste(TORUS);
  await app.paste("##\n#.");
  expect(await app.puzzleText()).toBe("twotone lights --fewest --torus\n2\n##\n#.\n");
  await app.drop("flat.txt", Buffer.from("2\n##\n..\n"));
  expect(await app.puzzleText()).toBe("twotone lights\n2\n##\n..\n");
});

test("an unknown rule, or a map that is cut short, is refused", async ({ app }) => {
  await app.paste("twotone cut --prats 3\n###");
  await expect(app.dialog).toContainText('unknown rule "--prats"');
  await app.paste("twotone mines --target 0\n1 1\n.");
  await app.drop("short.txt", Buffer.from("2 2\nX.\n.X\n"));
  await expect(app.dialog).toContainText("cut short");
});

test("one of a file's puzzles is chosen", async ({ app, page }) => {
  await app.paste('{"rows":1}\n{"puzzle":"cut","rules":{"parts":3},"title":"B","rows":["xxx"]}');
  await app.press("Take it");
  await expect(page.locator("#choose-fault")).toContainText("line 1");
  await page.getByLabel("The file holds several").selectOption("2. B, 1 × 3");
  await app.press("Take it");
  expect(await app.answerText()).toBe("YES\nABC\n");
});
