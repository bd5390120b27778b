import type { Browser, BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { Gm } from "./gm.ts";
import { PASSWORD, type Person } from "./person.ts";
import { Player } from "./player.ts";
import type { Site } from "./site.ts";

/**
 * Runs in the page, and has it remember these choices until others are made, so that a check can read any card and any
 * answer. A `storageState` would cost each person a second page. One who brings their own, as a `FIRST_VISIT` does, gets none.
 */
function haveChosen(origin: string): void {
  if (location.origin !== origin) return;
  localStorage["tirada.reading"] ??= "cards";
  localStorage["tirada.foot"] ??= "open";
}

/** Gives each person a browser context of their own: a phone in Spanish, unless `device` says otherwise. */
export class People {
  readonly #browser: Browser;
  readonly #site: Site;
  readonly #contexts: BrowserContext[] = [];

  constructor(browser: Browser, site: Site) {
    this.#browser = browser;
    this.#site = site;
  }

  gm(name: string, device?: BrowserContextOptions): Promise<Gm> {
    return this.#arrive(Gm, name, device);
  }

  player(name: string, device?: BrowserContextOptions): Promise<Player> {
    return this.#arrive(Player, name, device);
  }

  /** The same person, signed in on a second device. */
  async elsewhere(person: Person, device?: BrowserContextOptions): Promise<Player> {
    const again = await this.player(person.name, device);
    await again.api.post("/session", { name: person.name, password: PASSWORD });
    return again;
  }

  async leave(): Promise<void> {
    await Promise.all(this.#contexts.map((context) => context.close()));
  }

  async #arrive<Role extends Person>(
    role: new (name: string, page: Page, site: Site) => Role,
    name: string,
    device: BrowserContextOptions = {},
  ): Promise<Role> {
    const { baseURL = this.#site.url } = device;
    const context = await this.#browser.newContext({ ...device, baseURL });
    if (!device.storageState) await context.addInitScript(haveChosen, new URL(baseURL).origin);
    this.#contexts.push(context);
    this.#site.faults.watch(context, name, baseURL);
    // Another server, such as the demo, keeps the real time.
    if (new URL(baseURL).port === new URL(this.#site.url).port) await this.#site.shareClock(context);
    const person = new role(name, await context.newPage(), this.#site);
    await person.recordStream();
    return person;
  }
}
