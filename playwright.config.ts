import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "test/browser",
  // Each test has its own server, on a free port, and up to five people's pages, and keeps about one core busy.
  workers: 2,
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
