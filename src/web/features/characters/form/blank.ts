import type { Sheet } from "../../../../contract/characters/sheet.ts";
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
