import { z } from "zod";
import { DAMAGE_KINDS, parseAmount } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Name, Stat, whole } from "../common/primitives.ts";
import { Effect } from "../effects/effect.ts";
import { Affliction } from "../effects/shorthand.ts";

const HitEffect = Effect.refine(({ kind }) => !["attack", "action", "companion", "ask"].includes(kind));

/** What a hit does. */
export const Harm = z.object({
  damage: whole(0, LIMITS.pool),
  kind: z.enum(DAMAGE_KINDS).default("might"),
  /** damage.track: steps that it moves the track directly. */
  trackSteps: whole(0, 3).default(0),
  inflicts: Affliction.nullable().default(null),
  /** They fall on whoever is hit, or on the attacker if they are `on` their holder. `level` is the attacker's. */
  effects: z.array(HitEffect).max(LIMITS.effects).exactOptional(),
});
export type Harm = z.infer<typeof Harm>;

/** One defence that an NPC's attack calls for. With null damage it deals the NPC's own. */
const Blow = Harm.extend({ stat: Stat.default("speed"), damage: Harm.shape.damage.nullable().default(null) });
export type Blow = z.infer<typeof Blow>;

/** How an NPC attacks, whoever it is aimed at. */
export const AttackManner = z.object({
  /** fight.area: nobody can draw it or interpose. */
  area: z.boolean().default(false),
  minimum: whole(0, LIMITS.pool).default(0),
  ranged: z.boolean().default(false),
  blow: Blow.prefault({}),
  /** defence.double */
  second: Blow.extend({ onlyOnHit: z.boolean().default(true) })
    .nullable()
    .default(null),
});

/** One that a creature keeps. */
export const CreatureAttack = AttackManner.extend({ name: Name });
export type CreatureAttack = z.infer<typeof CreatureAttack>;

/** What a creature is by nature: `armor` against a kind of damage, or `heal` or `harm` for `eachRound` of a fight. */
export const Trait = Effect.refine((effect) => {
  if (effect.kind !== "armor" && !("eachRound" in effect && effect.eachRound)) return false;
  // A creature has no tier, Pools or Effort and ticks no circumstance, and nothing draws dice for Armor.
  const { tier, dice } = parseAmount(effect.amount) ?? {};
  const idle = ["countsFor", "lasts", "choice", "stat", "speedCost"].some((part) => part in effect);
  const { when = "always", on = "holder" } = effect;
  return !idle && !tier && !(dice && effect.kind === "armor") && when === "always" && on === "holder";
});
