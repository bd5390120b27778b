import type { Audience } from "../../contract/primitives.ts";
import { find, type GameState } from "../state.ts";

// A character that is handed over without its old whispers gets a new address, which is stored beside its id in every
// audience from then on. Its player reads by that address alone, so nothing old has to be rewritten.

/** Longer than any id. */
const PREFIX = "address-after-hand-over-";

export function newAddress(id: string): string {
  return PREFIX + id;
}

/** An audience as it is stored. */
export function addressed(state: GameState, audience: Audience): Audience {
  if (audience === "everyone") return audience;
  return [...new Set(named(audience).flatMap((id) => [id, find(state.characters, id)?.address ?? id]))];
}

/** The characters and members of a stored audience. */
export function named(audience: readonly string[]): string[] {
  return audience.filter((id) => !id.startsWith(PREFIX));
}
