import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { ADVANCE, MAX_TIER, STATS, stepsBought } from "../../rules/index.ts";
import { maxPoolsOf } from "../effects/figures.ts";
import { fold } from "../text/fold.ts";

/**
 * What a sheet's schema cannot see, since it takes two fields to be wrong. `path` is the sheet's within the command.
 * Pass `maxPools` where items or running effects may change them.
 */
export function checkSheet(sheet: Sheet, path: string, maxPools = maxPoolsOf({ sheet })): Refusal | null {
  const over = STATS.find((stat) => sheet.pools[stat] > maxPools[stat]);
  if (over) return { code: "over-maximum", field: `${path}.pools.${over}`, params: { limit: maxPools[over] } };

  // character.advance: a fourth step would have been the next tier.
  const limit = ADVANCE.stepsPerTier - (sheet.tier < MAX_TIER ? 1 : 0);
  if (stepsBought(sheet).length > limit) return { code: "too-many", field: `${path}.advances`, params: { limit } };

  for (const list of ["skills", "abilities", "attacks", "armor", "gear"] as const) {
    const names = sheet[list].map(({ name }) => fold(name));
    const repeated = names.findIndex((name, index) => names.indexOf(name) < index);
    if (repeated >= 0) return { code: "duplicate", field: `${path}.${list}.${repeated}.name` };
  }

  const [, secondSuit] = sheet.armor.flatMap(({ suit, worn }, index) => (suit && worn ? [index] : []));
  return secondSuit === undefined ? null : { code: "one-suit", field: `${path}.armor.${secondSuit}.worn` };
}
