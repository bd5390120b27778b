import type { RunningEffect } from "../../contract/effects/effect.ts";
import {
  type Bearing,
  conditionModifiers,
  type Effect,
  type EffectOf,
  type Modifier,
  type RollKind,
  type Stat,
  triggerOf,
  type Weight,
} from "../../rules/index.ts";
import { fold } from "../text/fold.ts";
import { partsOf } from "./running.ts";

/** A PC's roll, as it concerns the holder of some effects, who may be that PC or an NPC. */
export interface Occasion {
  /** The holder's part in it: one of the rules' bearings, a PC's reaction, or an NPC's being caught in an area. */
  readonly part: Bearing | "reaction" | "area";
  readonly stat: Stat;
  /** What it is to the holder, where their part does not say. A PC's attack is a defence to its target. */
  readonly kinds?: readonly RollKind[];
  readonly weapon?: { readonly weight: Weight | null; readonly isCalled: (word: string) => boolean };
  readonly action?: string | undefined;
  /** Whether the roll is plainly of this task or standard action. */
  readonly names?: (task: string) => boolean;
  /** The circumstances and tasks that the player says hold. */
  readonly ticked?: readonly string[];
}

const PARTS: Readonly<Record<Occasion["part"], { readonly kind: RollKind; readonly foe: boolean }>> = {
  action: { kind: "task", foe: false },
  reaction: { kind: "task", foe: false },
  defence: { kind: "defence", foe: false },
  attack: { kind: "attack", foe: true },
  deed: { kind: "task", foe: true },
  against: { kind: "task", foe: true },
  area: { kind: "defence", foe: true },
};

export function isKind({ kinds, part }: Occasion, kind: RollKind): boolean {
  return kinds ? kinds.includes(kind) : PARTS[part].kind === kind;
}

/** What must be ticked for an effect to count: one word of each list. Null if it cannot count for this roll. */
export function ticksFor({ kind, countsFor = {} }: Effect, occasion: Occasion): (readonly string[])[] | null {
  const { roll, stat, weapon, weight, action, tasks, circumstance } = countsFor;
  const { names = (): boolean => false } = occasion;
  const isTask = isKind(occasion, "task");
  const otherAction = action !== undefined && action !== occasion.action;
  const unnamed = tasks !== undefined && !tasks.some(names);
  const fits =
    (roll === undefined || isKind(occasion, roll)) &&
    (kind !== "damage" || isKind(occasion, "attack")) &&
    // For these, a stat says which Pool they are for.
    (stat === undefined || stat === occasion.stat || kind === "heal" || kind === "pool") &&
    (weapon === undefined || occasion.weapon?.isCalled(weapon)) &&
    (weight === undefined || weight === occasion.weapon?.weight) &&
    (!otherAction || (isTask && occasion.action === undefined)) &&
    (!unnamed || isTask || roll !== undefined);
  if (!fits) return null;
  return [
    ...(otherAction && !names(action) ? [[action]] : []),
    ...(unnamed ? [tasks] : []),
    ...(circumstance === undefined ? [] : [[circumstance]]),
  ];
}

/** effect.apply: whether every part of its `countsFor` holds. */
export function holds(effect: Effect, occasion: Occasion): boolean {
  const isTicked = (word: string): boolean => occasion.ticked?.some((each) => fold(each) === fold(word)) ?? false;
  return ticksFor(effect, occasion)?.every((words) => words.some(isTicked)) ?? false;
}

/** Some effects, running or not, one by one and each with its name. Those of a named state come after it. */
export function inPlay(sources: readonly (Effect | RunningEffect)[], { part }: Occasion): Effect[] {
  return sources.flatMap((source) => {
    if ("effect" in source && !isInTime(source, part)) return [];
    const whole = "effect" in source ? source.effect : source;
    const [, ...inner] = partsOf(whole);
    const standing = inner.filter((each) => triggerOf(each) !== "hit");
    return [whole, ...standing.map((each) => ({ label: whole.label ?? "", ...each }))];
  });
}

function isInTime({ lasts }: RunningEffect, part: Occasion["part"]): boolean {
  // One that has covered its actions still hinders defences and reactions until the next NPC turn is over.
  if (part === "action" && lasts.actions === 0) return false;
  // fight.area: what is good for one roll is kept from an attack that is aimed at no one in particular.
  return !(part === "area" && lasts.until === "roll");
}

/**
 * What some effects, running or used just now, give to a roll. The preview, the table and the forecast all ask here.
 * Nothing is capped yet: the resolver's `tally` does that, and keeps what it cuts so that a card can explain it.
 */
export function whatBears(sources: readonly (Effect | RunningEffect)[], occasion: Occasion): Modifier[] {
  const all = sources.flatMap((source) =>
    inPlay([source], occasion)
      .filter((effect) => holds(effect, occasion))
      .flatMap((effect) => modifiersOf(effect, "forRoller" in source ? { ...occasion, part: "action" } : occasion)),
  );
  // Several conditions of one kind count as one. Cards list the target's last, and others' first.
  const isCondition = ({ source }: Modifier): boolean => source === undefined;
  const conditions = new Map(all.filter(isCondition).map((each) => [each.detail, each])).values();
  const others = all.filter((each) => !isCondition(each));
  const targeted = occasion.part === "against" || occasion.part === "area";
  return targeted ? [...others, ...conditions] : [...conditions, ...others];
}

/** Those of some effects that change the damage of this attack. */
export function damageFrom(sources: readonly (Effect | RunningEffect)[], occasion: Occasion): EffectOf<"damage">[] {
  return inPlay(sources, occasion)
    .filter((effect) => effect.kind === "damage")
    .filter((effect) => holds(effect, occasion));
}

/** An NPC's damage, with what runs on it. */
export function damageWith(damage: number, effects: readonly RunningEffect[], occasion: Occasion): number {
  if (damage === 0) return 0;
  return Math.max(
    0,
    damageFrom(effects, occasion).reduce((sum, { amount }) => sum + Number(amount), damage),
  );
}

/** Whether this is the one roll that a running effect was good for. */
export function isSpentBy(running: RunningEffect, occasion: Occasion): boolean {
  const { effect, lasts } = running;
  const unstruck = effect.kind === "armor" && !isKind(occasion, "defence");
  return lasts.until === "roll" && !unstruck && isInTime(running, occasion.part) && holds(effect, occasion);
}

/**
 * What one effect gives to a roll that it counts for; nothing while its dice are still to be drawn. The resolver adds up
 * steps of difficulty on the PC's roll, so there easing is negative, and what favours a foe is positive.
 */
export function modifiersOf(effect: Effect, { part }: Occasion): Modifier[] {
  if (effect.kind === "condition") {
    const bearing = part === "reaction" ? "action" : part === "area" ? "against" : part;
    return effect.name === "named" ? [] : conditionModifiers([effect.name], bearing);
  }
  if (effect.kind === "ask" || typeof effect.amount !== "number") return [];
  const { foe } = PARTS[part];
  const source = effect.label ?? "";
  const amount = foe ? effect.amount : 0 - effect.amount;
  // Only the PC rolls, so only what is on their side has a cap to fall under.
  const step: Modifier = { rule: "task.circumstance", kind: "step", amount, source };
  switch (effect.kind) {
    case "skill":
      return amount === 0 ? [] : [foe ? step : { rule: "task.skill", kind: "skill", amount, source }];
    case "ease":
      return [step];
    case "asset":
      return [amount > 0 ? step : { rule: "task.asset", kind: "asset", amount, source }];
    case "bonus":
      return [{ rule: "roll.bonus", kind: "bonus", amount: 0 - amount, source }];
    case "free-effort":
      return [foe ? step : { ...step, rule: "effect.apply", detail: "free-effort" }];
    default:
      return [];
  }
}
