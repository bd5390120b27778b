import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "test/browser",
  // Each test runs a server and up to five people's pages.
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions,
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
    locale: "es-ES",
    timezoneId: "UTC",
    contextOptions: { reducedMotion: "reduce" },
  },
});
