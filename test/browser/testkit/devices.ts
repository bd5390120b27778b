import type { BrowserContextOptions } from "@playwright/test";

/** In place of the phone that playwright.config.ts gives everyone. */
export const DESKTOP: BrowserContextOptions = {
  viewport: { width: 1280, height: 800 },
  isMobile: false,
  hasTouch: false,
};
