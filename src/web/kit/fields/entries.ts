import type { Attack, Sheet } from "../../../contract/characters/sheet.ts";
import type { LibraryEntry } from "../../../contract/library/entry.ts";
import { abilitySource } from "../../../referee/effects/sources.ts";
import { UNARMED } from "../../../referee/rolls/weapons.ts";
import type { Effect } from "../../../rules/index.ts";

/** A sheet's lists, each with what a library calls its entries. */
export const KIND_OF = {
  skills: "skill",
  abilities: "ability",
  attacks: "weapon",
  armor: "armor",
  gear: "gear",
} as const;

export type ListName = keyof typeof KIND_OF;
export type ItemOf<List extends ListName> = Sheet[List][number];

export const LISTS = Object.keys(KIND_OF) as ListName[];

export const BLANK_ITEMS: { readonly [List in ListName]: ItemOf<List> } = {
  skills: { name: "", level: "trained" },
  abilities: { name: "", cost: 0, pool: "intellect", eases: 0, text: "" },
  attacks: { ...UNARMED, weight: "medium", damage: 4, pool: "intellect" },
  armor: { name: "", rating: 1, speedCost: 0, suit: true, worn: true, shield: false },
  gear: { name: "", quantity: 1, note: "" },
};

export function asEntry<List extends ListName>(list: List, details: ItemOf<List>): LibraryEntry {
  return { kind: KIND_OF[list], details } as LibraryEntry;
}

/** An ability's effects, with its short form `eases` among them. */
export function abilityEffects(ability: ItemOf<"abilities">): readonly Effect[] {
  return abilitySource(ability, 1).effects ?? [];
}

/** An attack's effects, with its short form `inflicts` among them. */
export function attackEffects({ inflicts, effects = [] }: Attack): readonly Effect[] {
  if (!inflicts) return effects;
  const lasts =
    inflicts.rounds === null ? ({ for: "ended" } as const) : ({ for: "rounds", amount: inflicts.rounds } as const);
  return [{ kind: "condition", name: inflicts.kind, when: "hit", lasts }, ...effects];
}
