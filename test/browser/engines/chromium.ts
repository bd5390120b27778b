import { chromium } from "@playwright/test";
import { launchOptions } from "../../../scripts/chromium.js";
import { type Engine, PHONE } from "./tab.ts";

/** Its launch options already leave it unable to find another host. */
export const inChromium: Engine = async (_, use) => {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport: PHONE });
    await use({
      goto: async (url) => void (await page.goto(url)),
      click: (path) => page.locator(`xpath=${path}`).click(),
      type: (path, text) => page.locator(`xpath=${path}`).pressSequentially(text),
      evaluate: (expression) => page.evaluate(expression),
      screenshot: () => page.screenshot(),
    });
  } finally {
    await browser.close();
  }
};
