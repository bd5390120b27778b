import { expect } from "@playwright/test";
import type { Gm } from "../testkit/gm.ts";
import type { Person } from "../testkit/person.ts";

/** The foot is one line of buttons, and leaves the story three quarters of the screen. */
export async function hasRoom({ name, page, main, foot }: Person): Promise<void> {
  const story = ((await main.boundingBox())?.height ?? 0) / (page.viewportSize()?.height ?? Number.NaN);
  console.log(`The story has ${Math.round(100 * story)}% of ${name}'s screen`);
  expect(story).toBeGreaterThanOrEqual(0.75);
  expect((await foot.boundingBox())?.height).toBeLessThan(2 * 44);
}

/** A wait lasts while those who were awaited at its start come, once each. Anybody else's visit takes another. */
export class Waits {
  /** Whom the table waited for, each time. */
  readonly all: string[][] = [];
  readonly #gm: Gm;
  #yetToCome = new Set<string>();

  constructor(gm: Gm) {
    this.#gm = gm;
  }

  /** Counts a visit, in which they must answer all that the table wants of them. */
  async visit(name: string, answer: () => Promise<unknown>): Promise<void> {
    if (!this.#yetToCome.has(name)) {
      const awaited = await this.#awaited();
      this.all.push(awaited);
      this.#yetToCome = new Set(awaited);
    }
    expect(this.#yetToCome).toContain(name);
    this.#yetToCome.delete(name);
    await answer();
    await expect.poll(() => this.#awaited()).not.toContain(name);
  }

  async #awaited(): Promise<string[]> {
    const { decisions, characters } = await this.#gm.api.view();
    const blocking = decisions.filter((decision) => decision.blocking);
    const players = characters.filter(({ id }) => blocking.some(({ characterIds }) => characterIds.includes(id)));
    const gm = blocking.some(({ characterIds }) => characterIds.length === 0) ? [this.#gm] : [];
    return [...gm, ...players].map(({ name }) => name);
  }
}
