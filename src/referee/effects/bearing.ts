import type { RunningEffect } from "../../contract/effects/effect.ts";
import {
  amountOf,
  type Bearing,
  conditionModifiers,
  type Effect,
  type EffectOf,
  type Modifier,
  type Stat,
} from "../../rules/index.ts";

/** A PC's roll, as it concerns the holder of some effects, who may be that PC or an NPC. */
export interface Occasion {
  /** The holder's part in it: one of the rules' bearings, a PC's reaction, or an NPC's being caught in an area. */
  readonly part: Bearing | "reaction" | "area";
  readonly stat: Stat;
}

/** How one kind of effect works. */
interface Workings<Kind extends Effect["kind"]> {
  /** What it gives to a roll that it counts for. The resolver adds up steps of difficulty, so there easing is negative. */
  readonly onRoll: (effect: EffectOf<Kind>, occasion: Occasion) => Modifier[];
}

/** The amount of a running effect has been worked out already. */
const figure = ({ amount }: EffectOf<"ease" | "asset" | "bonus">): number => amountOf(amount, { level: 0, tier: 0 });

const KINDS: { readonly [Kind in Effect["kind"]]?: Workings<Kind> } = {
  skill: {
    onRoll: ({ amount, label = "" }) => [{ rule: "task.skill", kind: "skill", amount: 0 - amount, source: label }],
  },
  ease: {
    onRoll: (effect) => [
      { rule: "task.circumstance", kind: "step", amount: 0 - figure(effect), source: effect.label ?? "" },
    ],
  },
  asset: {
    onRoll: (effect) => [{ rule: "task.asset", kind: "asset", amount: 0 - figure(effect), source: effect.label ?? "" }],
  },
  bonus: {
    onRoll: (effect) => [{ rule: "roll.bonus", kind: "bonus", amount: figure(effect), source: effect.label ?? "" }],
  },
  condition: {
    onRoll: ({ name }, { part }) =>
      name === "named"
        ? []
        : conditionModifiers([name], part === "reaction" ? "action" : part === "area" ? "against" : part),
  },
};

/**
 * What some effects, running or used just now, give to a roll. The preview, the table and the forecast all ask here.
 * Nothing is capped yet: the resolver's `tally` does that, and keeps what it cuts so that a card can explain it.
 */
export function whatBears(sources: readonly (Effect | RunningEffect)[], occasion: Occasion): Modifier[] {
  const all = sources
    .filter((source) => counts(source, occasion))
    .map((source) => ("effect" in source ? source.effect : source))
    .flatMap((effect) => onRoll(effect.kind, effect, occasion));
  // Only a condition has a `detail`, and several of one kind count as one. Cards list the target's last, others' first.
  const conditions = new Map(all.flatMap((each) => (each.detail ? [[each.detail, each]] : []))).values();
  const others = all.filter(({ detail }) => !detail);
  const targeted = occasion.part === "against" || occasion.part === "area";
  return targeted ? [...others, ...conditions] : [...conditions, ...others];
}

/** Whether this is the one roll that a running effect was good for. */
export function isSpentBy(running: RunningEffect, occasion: Occasion): boolean {
  return running.lasts.until === "roll" && counts(running, occasion);
}

function counts(source: Effect | RunningEffect, occasion: Occasion): boolean {
  const { part } = occasion;
  if ("effect" in source) {
    // One that has covered its actions still hinders defences and reactions until the next NPC turn is over.
    if (part === "action" && source.lasts.actions === 0) return false;
    // fight.area: what is good for one roll is kept from an attack that is aimed at no one in particular.
    return !(part === "area" && source.lasts.until === "roll") && counts(source.effect, occasion);
  }
  const { roll = part, stat = occasion.stat } = source.countsFor ?? {};
  return roll === part && stat === occasion.stat;
}

/** The kind is passed by itself so that the compiler can pair the effect with its entry. */
function onRoll<Kind extends Effect["kind"]>(kind: Kind, effect: EffectOf<Kind>, occasion: Occasion): Modifier[] {
  return KINDS[kind]?.onRoll(effect, occasion) ?? [];
}
