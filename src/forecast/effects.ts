import type { Harm } from "../contract/creatures/attack.ts";
import { type Die, healthFrom, timedOf, workOut } from "../referee/effects/falling.ts";
import { maxPoolsOf } from "../referee/effects/figures.ts";
import { allAfter, type Beat, isMomentary, losesAction, partsOf } from "../referee/effects/running.ts";
import { fromAffliction } from "../referee/effects/shorthand.ts";
import { needsRoll } from "../referee/effects/use.ts";
import { afterBlow, blowFrom } from "../referee/rolls/harm.ts";
import { type Effect, evenSplit, restore } from "../rules/index.ts";
import { bearerOf, type Creature, fighterOf, type Held, type Hero, isAlive, isHero, isPlayed } from "./combatants.ts";

// The forecast's ledger: it keeps on each combatant what the referee says that an effect comes to.

type Holder = Hero | Creature;

export function countDown(holder: Holder, beat: Beat): void {
  if (holder.effects.length > 0) holder.effects = allAfter(holder.effects, beat);
}

export function endEffects(holder: Holder, which: (held: Held) => boolean): void {
  if (holder.effects.length > 0) holder.effects = holder.effects.filter((held) => !which(held));
}

export function shiftHealth(creature: Creature, by: number): void {
  creature.health = Math.min(creature.maxHealth, Math.max(0, creature.health + by));
}

/** Healing, harm or an extra action that is worked out. */
export function atOnce(holder: Holder, effect: Effect): void {
  if (effect.kind === "action" && isHero(holder)) holder.actions += Number(effect.amount);
  if (effect.kind !== "heal" && effect.kind !== "harm") return;
  if (!isHero(holder)) shiftHealth(holder, healthFrom(effect, fighterOf(holder)));
  else if (effect.kind === "harm") holder.vitals = afterBlow(holder.vitals, blowFrom(bearerOf(holder), effect));
  else {
    const [points, most] = [Number(effect.amount), maxPoolsOf(bearerOf(holder))];
    const stat = effect.stat ?? effect.countsFor?.stat;
    holder.vitals = restore(
      holder.vitals,
      most,
      stat ? { [stat]: points } : evenSplit(holder.vitals.pools, most, points),
    );
  }
}

/** effect.apply: the same effect from the same `source` counts once, so it starts afresh. */
export function fall(holder: Holder, effect: Effect, source: string, name: string): void {
  if (needsRoll(effect)) return;
  if (isMomentary(effect)) {
    atOnce(holder, effect);
    return;
  }
  const { when: _when, on: _on, lasts: _lasts, ...rest } = effect;
  const timed = timedOf(effect, { label: name, ...rest }, isPlayed(holder));
  // A view does not say where a running effect came from, so one of the same kind and name is taken for the same.
  endEffects(holder, (held) =>
    held.source ? held.source === source : held.effect.kind === effect.kind && held.effect.label === timed.effect.label,
  );
  // Its id tells the playbook one amount from another.
  const amounts = partsOf(effect).map((part) => ("amount" in part ? part.amount : ""));
  impose(holder, { id: `${source} ${amounts}`, source, ...timed });
  for (const part of partsOf(effect).slice(1)) if (isMomentary(part)) atOnce(holder, part);
}

export function afflict(holder: Holder, affliction: Harm["inflicts"]): void {
  if (affliction) impose(holder, { id: "", ...fromAffliction(affliction, isPlayed(holder) ? "pc" : "npc") });
}

/** damage.condition: one who is stunned while they still have an action loses that one. */
function impose(holder: Holder, held: Held): void {
  holder.effects = [...holder.effects, held];
  if (!isPlayed(holder) || holder.actions === 0 || !losesAction([held])) return;
  holder.actions -= 1;
  countDown(holder, "counted-in-fight");
}

/** What a creature's hit leaves besides its damage, on its target or on itself. */
export function leave(dice: Die, harm: Harm, target: Holder, attacker: Creature | undefined, label: string): void {
  const scale = { level: attacker?.figures.level ?? 0, tier: 0 };
  const worked = (harm.effects ?? []).map((effect) => workOut(dice, effect, scale).effect);
  // The blow that fells a companion does nothing more.
  if (!isHero(target) && !isAlive(target)) return;
  afflict(target, harm.inflicts);
  const living = isAlive(target) ? target : undefined;
  const name = label || (attacker?.name ?? "");
  for (const [index, effect] of worked.entries()) {
    const holder = effect.on === "holder" ? attacker : living;
    if (holder) fall(holder, effect, `${attacker?.groupId} ${effect.label ?? name} ${effect.kind} ${index}`, name);
  }
}
