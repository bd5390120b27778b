import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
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
    const sideways = await page
      .locator("html, main, dialog")
      .evaluateAll((boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));
    expect.soft(sideways, `${screen} scrolls sideways`).toBe(false);
  });
}
