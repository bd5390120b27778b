import type { RunningEffect } from "../contract/effects/effect.ts";
import type { NpcAction } from "../contract/fights/fight.ts";
import type { Bearer } from "../referee/effects/figures.ts";
import type { Blows, Fighter } from "../referee/rolls/blows.ts";
import type { Roll, Roller } from "../referee/rolls/roll.ts";
import type { Distance, Vitals } from "../rules/index.ts";

// A playing of the fight works on its own copy of each combatant, and changes the fields that are not readonly.

export type Attack = Extract<NpcAction, { kind: "attack" }>;

/** An attack on a PC or a companion. */
export type Strike = Extract<Roll, { kind: "defence" }>["strike"] & Blows;

/** With a `source` if it fell in this playing. */
export type Held = RunningEffect & { readonly source?: string };

/** One for whom a player acts. */
interface Played {
  /** Those that it has still to take before the next NPC turn. */
  actions: number;
}

export interface Hero extends Played {
  readonly id: string;
  readonly character: Roller["character"];
  readonly owesInitiative: boolean;
  /** Those that are still unanswered. */
  readonly strikes: readonly { readonly strike: Strike; readonly attackerId: string; readonly follows: boolean }[];
  vitals: Vitals;
  effects: readonly Held[];
}

export interface Creature {
  readonly id: string;
  readonly name: string;
  /** Its group's, or its own: the effects of one source do not pile up. */
  readonly groupId: string;
  readonly figures: Omit<Fighter, "effects">;
  /** What it chooses from, each aimed at nobody yet. */
  readonly attacks: readonly Attack[];
  /** The same number for those of the same figures and attacks, so that a roll is planned once for them all. */
  readonly likeness: number;
  readonly maxHealth: number;
  health: number;
  effects: readonly Held[];
  /** From the nearest PC: the party is taken to stand together. */
  distance: Distance;
}

export interface Companion extends Creature, Played {
  readonly characterId: string;
  readonly ranged: boolean;
  /** The attacks on it that are still unanswered. */
  readonly threats: readonly { readonly attackerId: string; readonly label: string }[];
}

/** Neutrals take no part. */
export interface Sides {
  readonly party: readonly Hero[];
  readonly companions: readonly Companion[];
  /** The GM's NPCs on the party's side. */
  readonly allies: readonly Creature[];
  readonly foes: readonly Creature[];
}

export function isHero(combatant: Hero | Creature): combatant is Hero {
  return "vitals" in combatant;
}

export function isPlayed(combatant: Hero | Creature): combatant is Hero | Companion {
  return "actions" in combatant;
}

export function isAlive(combatant: Hero | Creature): boolean {
  return isHero(combatant) ? combatant.vitals.track !== "dead" : combatant.health > 0;
}

export function bearerOf({ character: { sheet, items }, effects }: Hero): Bearer {
  return { sheet, items, effects };
}

export function fighterOf({ figures, effects }: Creature): Fighter {
  return { ...figures, effects };
}
