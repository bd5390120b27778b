import type { BrowserContextOptions } from "@playwright/test";

/** In place of the phone that playwright.config.ts gives everyone. */
export const DESKTOP: BrowserContextOptions = {
  viewport: { width: 1280, height: 800 },
  isMobile: false,
  hasTouch: false,
};

/** A browser that remembers no choice, and so shows everything as the site does by default. */
export const FIRST_VISIT = { storageState: { cookies: [], origins: [] } };
