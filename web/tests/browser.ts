/** Where the browser and the built page are. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const pageUrl = new URL("../dist/twotone.html", import.meta.url).href;

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!path) throw new Error("chromium is not on PATH: install it, or set CHROMIUM to its path");
  return path;
}

export const launchOptions = { executablePath: findChromium(), args: ["--disable-quic"] };
