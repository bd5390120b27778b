import { awaitsChoice, type Effect, recipientOf, triggerOf } from "../../rules/index.ts";
import { holds, isKind, type Occasion, ticksFor } from "./bearing.ts";
import { bearsOnRolls } from "./running.ts";
import type { Source } from "./sources.ts";
import { needsRoll } from "./use.ts";

// What becomes of each effect of an ability, an item or a weapon that joins a roll.

/** It counts on this `roll`, falls `now`, falls on a `hit`, or can only be put to the GM as an `ask`. */
export type Role = "roll" | "now" | "hit" | "ask";

/** Its `countsFor` speaks of the rolls of whomever it falls on, and not of the one that sets it off. */
export function isForLater(effect: Effect): boolean {
  const elsewhere = triggerOf(effect) === "hit" || recipientOf(effect) !== "holder";
  return elsewhere && !addsDamage(effect) && (bearsOnRolls(effect) || effect.kind === "armor");
}

function addsDamage(effect: Effect): boolean {
  return effect.kind === "damage" && !effect.lasts && recipientOf(effect) !== "allies";
}

export function rolesOf(effect: Effect, occasion: Occasion): Role[] {
  const onHit = triggerOf(effect) === "hit";
  const recipient = recipientOf(effect);
  if (!isForLater(effect) && !holds(effect, occasion))
    return effect.lasts && recipient === "holder" && !onHit ? ["now"] : [];
  if (addsDamage(effect)) return ["roll"];
  if (onHit) return isKind(occasion, "attack") ? ["hit"] : [];
  if (recipient === "allies") return ["now"];
  if (recipient !== "holder") return [isKind(occasion, "attack") ? "hit" : "ask"];
  if (bearsOnRolls(effect)) return effect.lasts && effect.lasts.for !== "roll" ? ["roll", "now"] : ["roll"];
  if (effect.lasts) return ["now"];
  switch (effect.kind) {
    case "armor":
      return [isKind(occasion, "defence") ? "roll" : "ask"];
    case "edge":
      return [(effect.stat ?? effect.countsFor?.stat) === occasion.stat ? "roll" : "ask"];
    case "pool":
    case "recovery":
      return ["ask"];
    default:
      return ["now"];
  }
}

/** A choice that is left to each use can only be made by ticking its effect. */
function isMove(effect: Effect): boolean {
  const chosenNow = triggerOf(effect) === "always" && effect.choice?.made === "use" && bearsOnRolls(effect);
  return (triggerOf(effect) === "move" || chosenNow) && !needsRoll(effect);
}

function isDecided(effect: Effect): boolean {
  return !awaitsChoice(effect) || effect.choice?.made === "use";
}

export function hitEffects({ effects }: Source): Effect[] {
  return (effects ?? []).filter((effect) => triggerOf(effect) === "hit" && isDecided(effect));
}

/** What it does on a hit takes no ticking, since nothing is paid or used up and it is part of nothing else. */
export function hitsUnasked({ effects, cost, wears }: Source): boolean {
  return !cost && !wears && !effects?.some((effect) => isMove(effect) || needsRoll(effect) || effect.when === "action");
}

/** The effects by which a source can join a roll: its moves, or else what it does on a hit at a price. */
export function leadingEffects(source: Source): Effect[] {
  const moves = (source.effects ?? []).filter((effect) => isMove(effect) && isDecided(effect));
  const ownAttack = source.kind === "attack" || source.effects?.some(needsRoll);
  return moves.length > 0 || ownAttack || hitsUnasked(source) ? moves : hitEffects(source);
}

/** The occasion with the first words that an effect needs, as if they had been ticked. */
export function granting(effect: Effect, occasion: Occasion): Occasion {
  const words = (ticksFor(effect, occasion) ?? []).flatMap((choices) => choices.slice(0, 1));
  return { ...occasion, ticked: [...(occasion.ticked ?? []), ...words] };
}

/** Whether an effect is a reason to tick its source for this roll. */
export function isWorthTicking(effect: Effect, occasion: Occasion): boolean {
  const roles = rolesOf(effect, occasion);
  if (!isForLater(effect) && !holds(effect, occasion)) return false;
  return roles.some((role) => role !== "ask") || (roles.length > 0 && effect.countsFor !== undefined);
}
