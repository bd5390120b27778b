import { test as base, expect } from "@playwright/test";
import { People } from "./people.ts";
import { Site } from "./site.ts";

export const test = base.extend<{ site: Site; people: People }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    await site.remove();
  },

  people: async ({ browser, site }, use) => {
    const people = new People(browser, site);
    await use(people);
    await people.leave();
    expect(site.faults.found, "errors in a page, and requests to other hosts").toEqual([]);
    expect(site.dice, "dice that were scripted and never rolled").toEqual([]);
  },
});
