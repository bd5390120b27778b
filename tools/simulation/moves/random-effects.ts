import {
  type Amount,
  type Choice,
  type CountsFor,
  DAMAGE_KINDS,
  EFFECT_KINDS,
  type Effect,
  type PlainEffect,
  RANGES,
  RECIPIENTS,
  ROLL_KINDS,
  SPANS,
  type Span,
  STATS,
  TIME_UNITS,
  TRIGGERS,
  type Trigger,
  WEIGHTS,
} from "../../../src/rules/index.ts";
import type { Chance } from "../model/chance.ts";
import { CIRCUMSTANCE, TITLES, WEAPONS, WORDS } from "./samples.ts";

// Any effect that the contract takes, sensible or not, since a player can write any of them.

const PLAIN_KINDS = EFFECT_KINDS.filter((kind) => kind !== "condition");

/** With that probability some effects, and otherwise none said. They mostly come into play by one of the `usual` triggers. */
export function withEffects(chance: Chance, probability: number, usual: readonly Trigger[]): { effects?: Effect[] } {
  if (!chance.maybe(probability)) return {};
  const one = (): Effect => anyEffect(chance, chance.pick(chance.maybe(0.85) ? usual : TRIGGERS));
  return { effects: Array.from({ length: chance.between(1, 3) }, one) };
}

export function anyEffect(chance: Chance, when: Trigger): Effect {
  const core = chance.maybe(0.12) ? condition(chance) : plain(chance);
  const lasts = when !== "always" && chance.maybe(0.65) ? span(chance) : null;
  const effect = {
    ...core,
    when,
    ...(lasts && { lasts, label: labelFor(lasts) }),
    ...(chance.maybe(0.3) && { countsFor: countsFor(chance) }),
    ...(chance.maybe(when === "always" ? 0.05 : 0.4) && { on: chance.pick(RECIPIENTS) }),
  };
  return chance.maybe(0.15) ? { ...effect, choice: choice(chance) } : effect;
}

function span(chance: Chance): Span {
  const unit = chance.pick([...SPANS, "rounds", "rounds", "minutes"]);
  return TIME_UNITS.some((each) => each === unit) ? { for: unit, amount: chance.between(1, 3) } : { for: unit };
}

function choice(chance: Chance): Choice {
  return { of: chance.pick(["weapon", "task", "stat"]), made: chance.pick(["once", "daily", "daily", "use"]) };
}

function countsFor(chance: Chance): CountsFor {
  return chance.pick<CountsFor>([
    { roll: chance.pick(ROLL_KINDS) },
    { roll: chance.pick(ROLL_KINDS), stat: chance.pick(STATS) },
    { weapon: chance.pick(WEAPONS) },
    { weight: chance.pick(WEIGHTS) },
    { action: chance.pick(["climb", "perceive", "sneak"]) },
    { tasks: chance.several(0.4, TITLES) },
    { stat: chance.pick(STATS) },
    { circumstance: CIRCUMSTANCE },
  ]);
}

function condition(chance: Chance): Effect {
  const name = chance.pick(["dazed", "stunned", "named", "named"]);
  if (name !== "named") return { kind: "condition", name };
  const effects = Array.from({ length: chance.between(0, 2) }, () => plain(chance));
  return { kind: "condition", name, label: "Altered", effects };
}

function plain(chance: Chance): PlainEffect {
  const count = (): Amount => chance.perhaps(0.3, ["level", "tier", "1d6", "1d4+level"]) ?? chance.between(1, 4);
  const signed = (): Amount => (chance.maybe(0.25) ? chance.between(-3, -1) : count());
  const stat = (): object => (chance.maybe(0.7) ? { stat: chance.pick(STATS) } : {});
  const harms = chance.maybe(0.4) && { harms: chance.pick(DAMAGE_KINDS) };
  const pierces = { ignoresArmor: chance.maybe(0.3) };
  const kind = chance.pick([...PLAIN_KINDS, "pool", "heal", "harm", "damage"]);
  switch (kind) {
    case "skill":
      return { kind, amount: chance.between(-1, 2) };
    case "asset":
    case "free-effort":
    case "action":
      return { kind, amount: chance.pick([1, 1, 2]) };
    case "ease":
    case "bonus":
      return { kind, amount: signed() };
    case "damage":
      return { kind, amount: signed(), ...pierces };
    case "attack": {
      const area = chance.maybe(0.3) && { area: true, minimum: chance.between(0, 1) };
      return {
        kind,
        amount: count(),
        stat: chance.pick(STATS),
        range: chance.pick(RANGES),
        ...harms,
        ...area,
        ...pierces,
      };
    }
    case "armor":
      return { kind, amount: signed(), ...harms, ...(chance.maybe(0.3) && { speedCost: chance.pick([-1, 1]) }) };
    case "pool":
    case "edge":
      return { kind, amount: signed(), ...stat() };
    case "recovery":
      return { kind, amount: signed(), rolls: chance.maybe(0.3) };
    case "heal":
      return { kind, amount: count(), ...stat(), eachRound: chance.maybe(0.4) };
    case "harm":
      return { kind, amount: count(), ...harms, ...pierces, eachRound: chance.maybe(0.4) };
    case "companion":
      return { kind, amount: count() };
    case "ask":
      return chance.maybe(0.5) ? { kind, question: WORDS } : { kind };
  }
}

/** A running effect keeps only the time that it has left, so its label says what it started with. */
function labelFor({ for: unit, amount = 1 }: Span): string {
  return `For ${amount} ${unit}`;
}
