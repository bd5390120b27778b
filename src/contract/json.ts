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

/** Which limit it is past, if any. Nothing that recurses, or that words a fault for each value, then meets it. */
export function excessOf(json: Uint8Array, limits: Shape): keyof Shape | null {
  let depth = 0;
  let values = 0;
  let quoted = false;
  for (let index = 0; index < json.length; index += 1) {
    const byte = json[index];
    if (byte === BACKSLASH) index += 1;
    else if (byte === QUOTE) quoted = !quoted;
    else if (quoted) continue;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth -= 1;
    else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      values += 1;
      if (byte !== COMMA) depth += 1;
      if (depth > limits.nesting) return "nesting";
      if (values > limits.values) return "values";
    }
  }
  return null;
}
