// What every reader of JSON from outside does before parsing it.

export interface Shape {
  /** Lists and objects, one within another. */
  readonly nesting: number;
  /** Items of lists and fields of objects, in all. */
  readonly values: number;
}

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = new TextEncoder().encode(
  '"\\,[]{}',
);

/** Finds the shape of JSON as its pieces come, without parsing it. */
export class Gauge implements Shape {
  nesting = 0;
  values = 0;
  #depth = 0;
  #quoted = false;
  #escaped = false;

  read(piece: Uint8Array): this {
    let [depth, quoted] = [this.#depth, this.#quoted];
    let index = this.#escaped ? 1 : 0;
    for (; index < piece.length; index += 1) {
      const byte = piece[index];
      if (byte === BACKSLASH) index += 1;
      else if (byte === QUOTE) quoted = !quoted;
      else if (quoted) continue;
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth -= 1;
      else if (byte === COMMA) this.values += 1;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        this.values += 1;
        depth += 1;
        this.nesting = Math.max(this.nesting, depth);
      }
    }
    [this.#depth, this.#quoted, this.#escaped] = [depth, quoted, index > piece.length];
    return this;
  }

  /** Which limit it is past, if any. Nothing that recurses, or that words a fault for each value, then meets it. */
  excess(limits: Shape): keyof Shape | null {
    return this.nesting > limits.nesting ? "nesting" : this.values > limits.values ? "values" : null;
  }
}

export function excessOf(json: Uint8Array, limits: Shape): keyof Shape | null {
  return new Gauge().read(json).excess(limits);
}
