import { defineConfig } from "@playwright/test";
import { launchOptions } from "./lib/chromium.js";

export default defineConfig({
  testMatch: "*.spec.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "block", actionTimeout: 20_000 },
});
