import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import type { Person } from "./person.ts";

/** Checks the screen on show, once `ready` is on it, in the light theme and in the dark, and keeps a picture of each. */
export function audit({ page }: Person, screen: string, ready: string) {
  return test.step(screen, async () => {
    await expect(page.getByText(ready).last()).toBeVisible();
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: test.info().outputPath(`${screen}, ${colorScheme}.png`) });
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
    }
    expect.soft(await scrollsSideways(page), `${screen} scrolls sideways`).toBe(false);
  });
}

/** Audits the screen, and then checks that it still fits with the browser's text at twice its size. */
export async function auditEnlarged(person: Person, screen: string, ready: string): Promise<void> {
  await audit(person, screen, ready);
  const { page } = person;
  const setText = await textSetting(page);
  await setText(32);
  await page.screenshot({ path: test.info().outputPath(`${screen}, large text.png`) });
  expect.soft(await scrollsSideways(page), `${screen} scrolls sideways with large text`).toBe(false);
  expect.soft(await page.evaluate(splitWords), `${screen} splits words with large text`).toEqual([]);
  await setText(16);
}

/** The browser's setting for the size of text, which is 16 pixels by default. */
export async function textSetting(page: Page): Promise<(pixels: number) => Promise<void>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.enable");
  return async (pixels) => {
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
    await expect(page.locator("html")).toHaveCSS("font-size", `${pixels}px`);
  };
}

function scrollsSideways(page: Page): Promise<boolean> {
  return page
    .locator("html, main, footer, dialog")
    .evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));
}

/** The words that begin on one line and end on the next, though they are short enough for a phone's. */
function splitWords(): string[] {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const split: string[] = [];
  for (let text = texts.nextNode(); text; text = texts.nextNode())
    for (const { 0: word, index } of text.textContent?.matchAll(/\p{L}+/gu) ?? []) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1 && word.length <= 12) split.push(word);
    }
  return split;
}
