import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { mersenne } from "pure-rand/generator/mersenne";

/** The one source of a game's randomness, so that its seed plays it again. */
export class Chance {
  readonly #generator: ReturnType<typeof mersenne>;

  constructor(seed: number) {
    this.#generator = mersenne(seed);
  }

  maybe(probability: number): boolean {
    return uniformFloat32(this.#generator) < probability;
  }

  between(min: number, max: number): number {
    return min + Math.floor(uniformFloat32(this.#generator) * (max - min + 1));
  }

  pick<const Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error("There is nothing to pick from");
    return items[this.between(0, items.length - 1)] as Item;
  }

  /** With that probability one of the items, and otherwise null. Always null if there are none. */
  perhaps<const Item>(probability: number, items: readonly Item[]): Item | null {
    return items.length > 0 && this.maybe(probability) ? this.pick(items) : null;
  }

  /** Keeps each item with that probability. */
  some<const Item>(probability: number, items: readonly Item[]): Item[] {
    return items.filter(() => this.maybe(probability));
  }

  /** The same, but at least one. */
  several<Item>(probability: number, items: readonly Item[]): Item[] {
    const some = this.some(probability, items);
    return some.length > 0 ? some : [this.pick(items)];
  }
}
