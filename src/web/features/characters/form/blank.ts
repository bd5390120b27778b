import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { UNARMED } from "../../../../referee/rolls/attack.ts";
import { NO_ADVANCES } from "../../../../rules/index.ts";

/** NaN is an empty number field. */
const UNTYPED = { might: Number.NaN, speed: Number.NaN, intellect: Number.NaN };

export const BLANK_SHEET: Sheet = {
  name: "",
  description: "",
  descriptor: "",
  type: "",
  focus: "",
  tier: 1,
  advances: NO_ADVANCES,
  effort: 1,
  xp: 0,
  pools: UNTYPED,
  maxPools: UNTYPED,
  edge: { might: 0, speed: 0, intellect: 0 },
  track: "hale",
  recoveries: 0,
  skills: [],
  abilities: [],
  attacks: [],
  armor: [],
  gear: [],
  cypherLimit: 2,
  money: 0,
  notes: "",
};

export type ListName = "skills" | "abilities" | "attacks" | "armor" | "gear";
export type ItemOf<List extends ListName> = Sheet[List][number];

export const BLANK_ITEMS: { readonly [List in ListName]: ItemOf<List> } = {
  skills: { name: "", level: "trained" },
  abilities: { name: "", cost: 0, pool: "intellect", eases: 0, text: "" },
  attacks: { ...UNARMED, weight: "medium", damage: 4, pool: "intellect" },
  armor: { name: "", rating: 1, speedCost: 0, suit: true, worn: true, shield: false },
  gear: { name: "", quantity: 1, note: "" },
};
