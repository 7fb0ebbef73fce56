/** The page as a person uses it. */

import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { pageUrl } from "./browser.ts";

export const GAMES = ["Tile Flipping", "Mine Sweeper II", "Bisection", "Dissection", "Lights Out"];

export class Driver {
  readonly page: Page;
  readonly verdict: Locator;
  readonly notice: Locator;
  /** The last board of the puzzle. */
  readonly board: Locator;

  constructor(page: Page) {
    this.page = page;
    this.verdict = page.locator("#verdict");
    this.notice = page.locator("#notice");
    this.board = page.getByRole("application").last();
  }

  async open(url = pageUrl): Promise<void> {
    await this.page.goto(url);
    await expect(this.verdict).not.toBeEmpty();
  }

  /** Waits until the page shows all that has been done to it. */
  async settle(): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.button(name).click();
      await this.settle();
    }
  }

  async set(label: string, value: number | boolean): Promise<void> {
    const field = this.page.locator("#settings").getByLabel(label);
    if (typeof value === "boolean") await field.setChecked(value);
    else await field.fill(String(value)).then(() => field.blur());
    await this.settle();
  }

  /** The middle of a cell, on the screen. */
  async point(row: number, col: number): Promise<[number, number]> {
    await this.board.scrollIntoViewIfNeeded();
    const [x, y, pitch] = await this.board.evaluate((surface) => {
      const length = (name: string) => Number.parseFloat(surface.style.getPropertyValue(name));
      const { left, top } = surface.getBoundingClientRect();
      return [left + length("--left"), top + length("--top"), length("--pitch")] as const;
    });
    return [x + (col + 0.5) * pitch, y + (row + 0.5) * pitch];
  }

  async click(...cells: [number, number][]): Promise<void> {
    for (const cell of cells) {
      await this.page.mouse.click(...(await this.point(...cell)));
      await this.settle();
    }
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    await this.page.mouse.move(...(await this.point(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.point(...to)));
    await this.page.mouse.up();
    await this.settle();
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate(async (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    await this.#read();
  }

  async drop(name: string, bytes: Buffer): Promise<void> {
    await this.page.evaluate(
      ({ name, bytes }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      { name, bytes: [...bytes] },
    );
    await this.#read();
  }

  async save(what: "puzzle" | "answer", form: "Text" | "SVG" | "PNG"): Promise<Buffer> {
    await this.press("Save");
    const download = this.page.waitForEvent("download");
    await this.page
      .getByRole("group", { name: `The ${what}` })
      .getByText(form)
      .click();
    return readFile(await (await download).path());
  }

  async puzzleText(): Promise<string> {
    return String(await this.save("puzzle", "Text"));
  }

  async answerText(): Promise<string | null> {
    return this.page.locator("#answer-text").textContent();
  }

  async link(): Promise<string> {
    await this.press("Share");
    const link = await this.page.getByLabel("Link", { exact: true }).inputValue();
    await this.press("Close");
    return link;
  }

  async #read(): Promise<void> {
    await this.page.waitForFunction(() => !document.body.ariaBusy);
    await this.settle();
  }
}

/** Every test also fails on an error in the page, or a request that leaves it. */
export const test = base.extend<{ app: Driver }>({
  app: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isOwn) faults.push(`a request for ${request.url()}`);
    });
    const app = new Driver(page);
    await app.open();
    await use(app);
    expect(faults).toEqual([]);
  },
});

/** A board with its size line. */
export function board(
  rows: number,
  cols: number,
  symbol: (row: number, col: number) => string,
): string {
  const line = (row: number) => Array.from({ length: cols }, (_, col) => symbol(row, col)).join("");
  return `${rows} ${cols}\n${Array.from({ length: rows }, (_, row) => `${line(row)}\n`).join("")}`;
}
