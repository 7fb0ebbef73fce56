import { expect } from "@playwright/test";
import { board, type Driver, test } from "./driver.ts";

/** The fewest presses of this board are one of 2^128 solutions, which is far too many to settle. */
async function startLongSearch(app: Driver): Promise<void> {
  await app.press("Lights Out");
  await app.set("Fewest", true);
  await app.paste(board(159, 159, () => "#"));
  await expect(app.verdict).toHaveText("Searching");
}

test("a search shows its progress, and keeps its best when cancelled", async ({ app, page }) => {
  await startLongSearch(app);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("#search-words")).toContainText(/[2-9] s · best [\d,]+/);
  await app.press("Cancel");
  await expect(app.verdict).toHaveText("Cancelled");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.locator("#answer-caption")).toContainText("are needed");
  expect(String(await app.save("answer", "Text"))).toMatch(/^YES\n([#.]{159}\n){159}$/);

  await app.press("Search with no time limit");
  await expect(app.verdict).toHaveText("Searching");
});

test("an answer to an earlier drawing is never shown", async ({ app, page }) => {
  await startLongSearch(app);
  await expect(page.locator("#search-words")).toContainText("0 s");
  await app.paste("###\n###\n###");
  const answer = "YES\n#.#\n.#.\n#.#\n";
  await expect(page.locator("#answer-text")).toHaveText(answer);
  // The first search would have handed in its best after one second.
  await page.waitForTimeout(2500);
  await expect(app.verdict).toHaveText("Solved");
  expect(String(await app.save("answer", "Text"))).toBe(answer);
});

test("the last answer goes in the frame in which a search starts", async ({ app, page }) => {
  await app.press("Bisection");
  await app.paste(board(200, 200, () => "#"));
  await expect(app.verdict).toHaveText("Solved");
  const shown = await app.board.evaluate(async (surface) => {
    surface.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector<HTMLCanvasElement>("#answer-boards canvas");
    const pixels = canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    return [document.querySelector("#result")?.textContent, pixels?.data.some(Boolean)];
  });
  expect(shown[0]).toContain("Searching");
  expect(shown[0]).not.toContain("carried");
  expect(shown[1]).toBe(false);
  await expect(page.locator("#explanation")).toContainText("39,999 cells");
});
