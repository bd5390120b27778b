import { amountOf, awaitsChoice, type Effect, type PerStat, perStat } from "../../../src/rules/index.ts";
import type { GameState } from "../../../src/table/index.ts";
import { understands } from "../../../src/table/model/goods.ts";

/** A character's maximum Pools with all that raises or lowers them, worked out apart from the referee's figures. */
export function realMaxPools({ id, sheet, items, effects }: GameState["characters"][string]): PerStat {
  const { tier } = sheet;
  const onSheet = [
    ...sheet.abilities,
    ...sheet.attacks,
    ...sheet.armor.filter(({ worn }) => worn),
    ...sheet.gear.filter(({ quantity }) => quantity > 0),
  ].map(({ effects }) => ({ effects, level: tier }));
  const carried = items.filter((item) => understands(item, id) && !item.depleted && item.kind !== "material");
  const all = [
    ...[...onSheet, ...carried].flatMap(({ effects = [], level }) =>
      effects.filter(isAlwaysOn).map((effect) => ({ effect, level })),
    ),
    ...effects.map(({ effect }) => ({ effect, level: 0 })),
  ];

  const max = { ...sheet.maxPools };
  for (const { effect, level } of all) {
    for (const part of effect.kind === "condition" ? (effect.effects ?? []) : [effect]) {
      if (part.kind !== "pool") continue;
      const { stat = part.stat, ...limits } = part.countsFor ?? {};
      if (stat && Object.keys(limits).length === 0) max[part.stat ?? stat] += amountOf(part.amount, { level, tier });
    }
  }
  return perStat((stat) => Math.max(1, max[stat]));
}

function isAlwaysOn(effect: Effect): boolean {
  const { when = "always", on = "holder" } = effect;
  return when === "always" && on === "holder" && !awaitsChoice(effect);
}
