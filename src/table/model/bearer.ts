import type { ItemView } from "../../contract/items/item.ts";
import { type AnyBearer, type Bearer, extraRecoveries } from "../../referee/effects/figures.ts";
import { dayOf, RECOVERY_MINUTES } from "../../rules/index.ts";
import { find, get } from "./by-id.ts";
import { type Item, understands } from "./goods.ts";
import type { Character, GameState, HeldEffect } from "./state.ts";

/** A character as the referee's figures take them: with all that runs on them, and the items that they understand. */
export function asBearer({ id, sheet, items, effects }: Pick<Character, "id" | "sheet" | "items" | "effects">): Bearer {
  const asKnown = (item: Item): ItemView => {
    const { kind, quantity, appearance, depleted } = item;
    return { id: item.id, kind, quantity, appearance, depleted, identified: understands(item, id), known: item };
  };
  return { sheet, effects, items: items.map(asKnown) };
}

export function bearerOf({ characters }: GameState, characterId: string): Bearer {
  return asBearer(get(characters, characterId));
}

export function anyBearerOf(state: GameState, holderId: string): AnyBearer {
  return find(state.npcs, holderId) ?? bearerOf(state, holderId);
}

/** Whether a running effect is still kept from the players. It no longer is once its holder knows the item it came of. */
export function isSecret({ id, items }: Character, { secretOf }: HeldEffect): boolean {
  return secretOf !== undefined && !items.some((item) => item.id === secretOf && understands(item, id));
}

/** damage.recovery: what today still allows of the four rolls, and of those that effects add. */
export function recoveriesLeft(state: GameState, character: Character): { usual: number; extra: number } {
  const { rolls = 0, extra = 0 } = character.rested?.day === dayOf(state.clock) ? character.rested : {};
  const more = extraRecoveries(asBearer(character));
  return { usual: Math.max(0, RECOVERY_MINUTES.length + Math.min(0, more) - rolls), extra: Math.max(0, more - extra) };
}
