import type { EffectAddress } from "../../contract/effects/commands.ts";
import type { ItemView } from "../../contract/items/item.ts";
import { awaitsChoice, type Choice, type Effect, recipientOf, triggerOf } from "../../rules/index.ts";
import { isMomentary } from "./running.ts";
import { itemSource, type Owner } from "./sources.ts";

/** Those that using an ability or an item as an action sets off. What cannot be always on is taken to be one of them. */
export function setOffByUse(effects: readonly Effect[] | null | undefined): Effect[] {
  const cannotStay = (effect: Effect): boolean =>
    recipientOf(effect) !== "holder" || (isMomentary(effect) && effect.kind !== "attack" && effect.kind !== "action");
  return (effects ?? []).filter(
    (effect) => triggerOf(effect) === "action" || (triggerOf(effect) === "always" && cannotStay(effect)),
  );
}

/** An attack that is made now takes a roll, so a use with no roll can only put it to the GM. */
export function needsRoll(effect: Effect): boolean {
  return effect.kind === "attack" && isMomentary(effect);
}

/** An item whose carrier knows what using it does, and that takes no roll. */
export function isReady(item: ItemView): boolean {
  const effects = item.depleted || item.kind === "material" ? [] : setOffByUse(itemSource(item)?.effects);
  return effects.length > 0 && !effects.some(needsRoll);
}

/** What its user is to choose now: what it leaves to each use, or what should have been chosen before. */
export function choosesAtUse(effect: Effect): Choice["of"] | null {
  return effect.choice && (effect.choice.made === "use" || awaitsChoice(effect)) ? effect.choice.of : null;
}

/** An effect whose choice is kept on the sheet, whether or not it has been made. */
export interface Choosable {
  readonly at: EffectAddress;
  readonly source: string;
  readonly effect: Effect;
  readonly choice: Choice;
}

const LISTS = ["abilities", "attacks", "armor", "gear"] as const;

export function choosables({ sheet, items }: Owner): Choosable[] {
  const entries = [
    ...LISTS.flatMap((list) => sheet[list].map(({ name, effects }) => ({ list, key: name, name, effects }))),
    ...(items ?? []).flatMap((item) => {
      const source = itemSource(item);
      return source ? [{ list: "items" as const, key: item.id, name: source.name, effects: source.effects }] : [];
    }),
  ];
  return entries.flatMap(({ list, key, name, effects }) =>
    (effects ?? []).flatMap((effect, index) =>
      effect.choice && effect.choice.made !== "use"
        ? [{ at: { list, key, index }, source: name, effect, choice: effect.choice }]
        : [],
    ),
  );
}

/** The effect as it was before its choice was made. */
export function withoutChoice(effect: Effect): Effect {
  if (!effect.choice) return effect;
  const part = ({ weapon: "weapon", task: "tasks", stat: "stat" } as const)[effect.choice.of];
  const { countsFor: { [part]: _chosen, ...countsFor } = {}, ...rest } = effect;
  // An attack cannot be without its stat.
  const dropped = part === "stat" && effect.kind !== "attack" ? part : null;
  const kept = Object.entries(rest).filter(([field]) => field !== dropped);
  return { ...Object.fromEntries(kept), ...(Object.keys(countsFor).length > 0 && { countsFor }) } as Effect;
}
