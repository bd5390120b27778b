// Takes the README's pictures from the demo, into docs/screenshots/.
import { chromium } from "@playwright/test";
import { startDemo } from "../dist/server/index.js";
import { launchOptions } from "./chromium.js";

const demo = await startDemo({ port: 0, language: "en" });
const browser = await chromium.launch(launchOptions);

/**
 * Opens the demo's scene at the task that it offers.
 * @param {import("@playwright/test").BrowserContextOptions} device
 * @returns {Promise<import("@playwright/test").Page>}
 */
async function openScene(device) {
  const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce", ...device });
  await page.goto(demo.url);
  await page.getByRole("link", { name: "Attempt it" }).click();
  return page;
}

try {
  const desk = await openScene({ viewport: { width: 1280, height: 800 } });
  await desk.getByRole("combobox", { name: "Seat" }).selectOption({ label: "GM" });
  await desk.getByRole("button", { name: "Other terms" }).nth(1).waitFor();
  await desk.getByRole("article", { name: "Ysolt", exact: true }).evaluate((post) => post.scrollIntoView());
  await desk.screenshot({ path: "docs/screenshots/desk.png" });

  const phone = await openScene({ viewport: { width: 360, height: 800 }, deviceScaleFactor: 2, colorScheme: "dark" });
  await phone.getByRole("button", { name: "Attempt it" }).click();
  await phone.getByRole("button", { name: /^Climbing/ }).click();
  await phone.getByRole("radio", { name: /^1 level/ }).check();
  await phone.screenshot({ path: "docs/screenshots/phone.png" });
} finally {
  await browser.close();
  await demo.close();
}
