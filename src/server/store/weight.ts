import { Gauge } from "../../referee/text/json.ts";
import type { GameState } from "../../table/index.ts";

/** The fields of a state that hold its parts, by id. */
export const COLLECTIONS = ["members", "scenes", "characters", "npcs", "fights", "decisions", "open"] as const;

/** Of something as JSON. */
export interface Weight {
  readonly bytes: number;
  readonly values: number;
  /** The values of the heaviest part in it. */
  readonly part: number;
}

// A state shares all that did not change with the one before it, so each thing is weighed once.
const weights = new WeakMap<object, Weight>();

function remembered(thing: object, weigh: () => Weight): Weight {
  const weight = weights.get(thing) ?? weigh();
  weights.set(thing, weight);
  return weight;
}

export function weightOf(part: object): Weight {
  return remembered(part, () => {
    const json = Buffer.from(JSON.stringify(part));
    const { values } = new Gauge().read(json);
    return { bytes: json.length, values, part: values };
  });
}

/** Of its parts. The rest of it is small, and bounded by its schemas. */
export function weightOfState(state: GameState): Weight {
  const collections = COLLECTIONS.map((name) => state[name]);
  return total(collections.map((parts) => remembered(parts, () => total(Object.values(parts).map(weightOf)))));
}

function total(all: readonly Weight[]): Weight {
  const sum = { bytes: 0, values: 0, part: 0 };
  for (const { bytes, values, part } of all) {
    sum.bytes += bytes;
    sum.values += values;
    sum.part = Math.max(sum.part, part);
  }
  return sum;
}
