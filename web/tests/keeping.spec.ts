/** Nothing that a person has made is lost. */

import { expect } from "@playwright/test";
import { pageUrl } from "./browser.ts";
import { board, oldCode, test } from "./driver.ts";

const FRIENDS = `${pageUrl}#${oldCode({ game: "bisect", title: "A friend's", puzzle: "1 2\n##" })}`;

test("a friend's link in another tab leaves my drawing in this one @main", async ({ app }) => {
  await app.press("Bisection");
  await app.click([0, 5]);
  const mine = await app.link();
  const tab = await app.newTab(FRIENDS);
  await expect(tab.page.locator("#puzzle-heading")).toHaveText("A friend's");
  await expect.poll(() => tab.page.evaluate(() => localStorage.length)).toBe(3);
  await tab.page.close();
  await app.reload();
  expect(await app.link()).toBe(mine);
  expect(await app.puzzles()).toEqual([
    "A friend's Bisection · 1 × 2 · Drawing",
    "Bisection 5 × 7 · Drawing",
  ]);
});

test("drawings in two tabs are both kept, and each tab follows the other @main", async ({
  app,
}) => {
  await app.press("Bisection");
  await app.paste("2 2\n..\n..");
  await expect.poll(() => app.page.evaluate(() => localStorage.length)).toBe(2);
  const tab = await app.newTab();
  await tab.click([0, 0]);
  await app.page.bringToFront();
  await expect(app.verdict).toHaveText("No solution");
  await app.click([1, 1]);
  await tab.page.bringToFront();
  await expect(tab.verdict).toHaveText("Solved");
  await tab.press("New");
  await tab.click([0, 1]);
  await tab.reload();
  expect(await tab.puzzleText()).toBe("2\n.#\n..\n");
  await app.page.bringToFront();
  await app.reload();
  expect(await app.puzzleText()).toBe("2\n#.\n.#\n");
});

test("a puzzle that two tabs change at once becomes two", async ({ app, page }) => {
  await app.press("Bisection");
  await app.paste("1 2\n..");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(2);
  // Another tab's change, of which no word has come yet.
  await page.evaluate(
    (code) => {
      const key = Object.keys(localStorage).find((key) => key.includes(":draw:"));
      localStorage.setItem(key ?? "", code);
    },
    oldCode({ game: "bisect", title: "Theirs", puzzle: "1 2\n.#" }),
  );
  await app.board.dispatchEvent("keydown", { key: " " });
  await app.reload();
  expect(await app.puzzleText()).toBe("1 2\n#.\n");
  expect(await app.puzzles()).toHaveLength(2);
});

test("dealing and showing a solution leave my drawing @main", async ({ app }) => {
  await app.press("Bisection");
  await app.click([0, 5]);
  const mine = await app.link();
  await app.press("Play", "New puzzle", "Deal");
  await expect(app.dialog).toBeHidden();
  await app.press("Solution");
  await expect(app.verdict).toHaveText("Solved");
  const game = await app.link();
  await app.reload();
  expect(await app.link()).toBe(game);
  await app.press("Solve");
  expect(await app.link()).toBe(mine);
});

test("map A comes back when a target is emptied, even after a reload", async ({ app, page }) => {
  const maps = "2 3\nX..\n...\n..X\n.XX\n";
  await app.paste(`twotone mines\n${maps}`);
  await app.set("Target score", 4);
  await expect(page.getByRole("application")).toHaveCount(1);
  await app.click([0, 0]);
  await app.reload();
  await app.set("Target score", "");
  expect(await app.puzzleText()).toBe(maps.replace("..X", "X.X"));
});

test("a saved game opens with its rules, title and moves, whatever is in hand @main", async ({
  app,
}) => {
  await app.paste("Title: #1: 2 × 3\ntwotone lights --torus\n2 3\n#.#\n._.");
  await app.press("Play this");
  await app.click([0, 1], [1, 2]);
  const game = await app.link();
  const files = [];
  for (const form of ["Text", "SVG", "PNG"] as const) files.push(await app.save("puzzle", form));
  for (const file of files) {
    await app.paste("twotone mines --target 3\n1 2\n..");
    await app.drop("saved", file);
    expect(await app.link()).toBe(game);
  }
});

test("text saved under the default rules opens under them, with its odd title", async ({
  app,
  page,
}) => {
  await app.press("Lights Out");
  await app.paste("2\n#.\n..");
  await app.press("My puzzles", "Rename");
  await page.getByLabel("Name").fill("3 3");
  await app.press("Keep", "Close");
  const [link, file] = [await app.link(), await app.save("puzzle", "Text")];
  await app.ready("Lights Out 2000");
  await app.drop("saved.txt", file);
  await expect(page.locator("#puzzle-heading")).toHaveText("3 3");
  expect(await app.link()).toBe(link);
});

test("an option in play keeps my puzzle and my moves @main", async ({ app, page }) => {
  await app.press("Lights Out");
  await app.paste("###\n###\n###");
  await app.press("Play this");
  await app.click([1, 1]);
  await app.set("Fewest moves", true);
  await expect(page.locator("#remark")).toHaveText("4 lights on, after 1 press.");
  expect(await app.puzzleText()).toMatch(/^twotone lights --fewest\n3\n###\n###\n###\n/);
});

test("puzzles are listed, returned to, renamed and deleted @main", async ({ app, page }) => {
  expect(await app.puzzles()).toEqual([]);
  for (const text of ["One\ntwotone cut\n##", "Two\ntwotone lights\n#", "Two\ntwotone lights\n#"]) {
    await app.paste(text);
  }
  await app.press("My puzzles", "Rename");
  await page.getByLabel("Name").fill("<b>First</b>");
  await page.keyboard.press("Enter");
  await app.hit(page.getByRole("button", { name: "<b>First</b>" }));
  await expect(page.locator("#puzzle-heading")).toHaveText("<b>First</b>");

  await app.press("My puzzles", "Delete", "Bring it back", "Close");
  expect(await app.puzzles()).toHaveLength(2);
  await app.press("My puzzles");
  await app.hit(app.button("Delete").first());
  await app.reload();
  expect(await app.puzzles()).toEqual(["Two Lights Out · 1 × 1 · Drawing"]);
});

test("all the saved work of version 1 opens whole @main", async ({ app, page }) => {
  const rules = { parts: 3, mirror: false, distinct: false, torus: false, target: null };
  const stored = {
    "twotone:place": "v1.cut.play",
    "twotone:cut:play": oldCode({
      game: "cut",
      rules,
      title: "Old",
      puzzle: "1 3\n###\n",
      moves: "ABC",
    }),
    "twotone:cut:draw": oldCode({ game: "cut", puzzle: "1 2\no#\n" }),
    "twotone:mines:draw": oldCode({ game: "mines", rules: { target: 1 }, puzzle: "1 2\nX.\n" }),
    "twotone:lights:draw": "v1.damaged",
  };
  await page.evaluate((stored) => {
    sessionStorage.clear();
    Object.assign(localStorage, stored);
  }, stored);
  await app.reload();
  await expect(app.standing).toHaveText("You solved it");
  expect(await app.puzzleText()).toMatch(/^Old\ntwotone cut --parts 3 --no-mirror\n1 3\n###\n/);
  await app.press("Solve");
  expect(await app.puzzleText()).toBe("twotone cut\n1 2\no#\n");
  await app.press("Mine Sweeper II");
  expect(await app.puzzleText()).toBe("twotone mines --target 1\n1 2\nX.\n");

  await app.press("Lights Out");
  await expect(app.notice).toContainText("damaged");
  await app.press("Dismiss");
  await app.click([0, 0]);
  await app.reload();
  expect(await page.evaluate(() => localStorage.getItem("twotone:lights:draw"))).toBe("v1.damaged");
});

test("a link of version 1 opens whole", async ({ app, page }) => {
  const work = {
    game: "lights",
    rules: { torus: true },
    title: "T",
    puzzle: "2\n#_\n.#",
    moves: "# --",
  };
  await app.open(`${pageUrl}#${oldCode(work)}`);
  await expect(page.locator("#remark")).toContainText("after 1 press");
  expect(await app.puzzleText()).toMatch(/^T\ntwotone lights --torus\n2\n#_\n.#\n/);
});

test("work that does not fit is said not to, and stays in the list meanwhile", async ({
  app,
  page,
}) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 1000; count++) {
      try {
        localStorage.setItem(`other ${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.press("Bisection");
  await app.paste(board(200, 200, () => (Math.random() < 0.5 ? "#" : ".")));
  await expect(app.notice).toContainText("no room");
  await app.paste("#.");
  expect(await app.puzzles()).toEqual([
    "Bisection 1 × 2 · Drawing",
    "Bisection 200 × 200 · Drawing",
  ]);
});

test("a saved contest input opens in its own game", async ({ app, page }) => {
  await app.press("Bisection");
  await app.paste("2\n##\n..");
  const link = await app.link();
  const download = page.waitForEvent("download");
  const file = await app.save("puzzle", "Text");
  expect(String(file)).toBe("2\n##\n..\n");
  await app.press("Lights Out");
  await app.drop((await download).suggestedFilename(), file);
  await expect.poll(() => app.link()).toBe(link);
});
