import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

export default defineConfig({
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { launchOptions, actionTimeout: 15_000 },
});
