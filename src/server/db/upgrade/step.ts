/** A value as an earlier release stored it. Only this folder knows what is in one. */
// biome-ignore lint/suspicious/noExplicitAny: the types of an old format left with the release that wrote it.
export type Old = Record<string, any>;

/**
 * One difference between format 1 and the present one. It gives the same result every time, and changes nothing that it
 * is given: a game is upgraded each time that it is read, until its next snapshot.
 */
export interface Step {
  /** A post or a card. The cards that a state holds open come through here too, before `state` is called. */
  readonly entry?: (entry: Old) => Old;
  readonly state?: (state: Old) => Old;
}

export function mapValues(items: Old, change: (item: Old) => Old): Old {
  return Object.fromEntries(Object.entries(items).map(([id, item]) => [id, change(item)]));
}

/** Changes every object in a value, the innermost first. A post's document is the writer's own, and is left alone. */
export function mapDeep(value: Old, change: (item: Old) => Old): Old {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapDeep(item, change));
  return change(value.kind === "post" ? value : mapValues(value, (item) => mapDeep(item, change)));
}
