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

/** A whole surrogate pair and an escaped backslash are matched only to be passed over. */
const ESCAPES = /\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|\\\\|(\\u0000)|(\\ud[89a-f][\da-f]{2})/gi;

/** Drops NUL, which PostgreSQL cannot store, and turns half a surrogate pair, which UTF-8 cannot hold, into U+FFFD. */
export function storable(json: string): string {
  if (!json.includes("\\u")) return json;
  return json.replace(ESCAPES, (kept, nul?: string, half?: string) => (nul ? "" : half ? "\uFFFD" : kept));
}
