import type { Attack, Sheet } from "../../../contract/characters/sheet.ts";
import { UNARMED } from "../../../referee/rolls/weapons.ts";
import { type Effect, recipientOf, triggerOf } from "../../../rules/index.ts";

// What abilities give by their effects, in the shapes of the sheet's own lists, to be counted and shown beside those.

type Ability = Pick<Sheet["abilities"][number], "name" | "cost" | "pool"> & { readonly effects?: readonly Effect[] };

export function abilityArmor(abilities: readonly Ability[]): Sheet["armor"] {
  return abilities.flatMap(({ name, effects = [] }) =>
    effects.flatMap((effect) => {
      const always = triggerOf(effect) === "always" && recipientOf(effect) === "holder" && !effect.countsFor;
      if (effect.kind !== "armor" || !always || effect.harms || typeof effect.amount !== "number") return [];
      return { name, rating: effect.amount, speedCost: 0, suit: false, worn: true, shield: false };
    }),
  );
}

export function abilityAttacks(abilities: readonly Ability[]): Attack[] {
  return abilities.flatMap(({ name, cost, pool, effects = [] }) =>
    effects.flatMap((effect): Attack[] => {
      if (effect.kind !== "attack" || typeof effect.amount !== "number") return [];
      const { label = name, amount: damage, range, harms = "might", area = false, minimum = 0, ignoresArmor } = effect;
      const does = { damage, range, harms, area, minimum, ...(ignoresArmor && { ignoresArmor }) };
      return [{ ...UNARMED, name: label, kind: "ability", weight: null, cost, pool, ...does }];
    }),
  );
}
