import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser.ts";

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "speed", testDir: "speed", timeout: 600_000 },
    { name: "image", testDir: "scripts" },
  ],
  reporter: "list",
  workers: 1,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: { launchOptions, viewport: { width: 1280, height: 860 } },
});
