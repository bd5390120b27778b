import { LIMITS } from "../contract/common/limits.ts";
import type { RunningEffect } from "../contract/effects/effect.ts";
import type { Affliction } from "../contract/effects/shorthand.ts";
import type { CombatantView } from "../contract/fights/fight.ts";
import type { NpcView } from "../contract/game/views.ts";
import { fromAffliction, withShortForms } from "../referee/effects/shorthand.ts";
import type { Roller } from "../referee/rolls/roll.ts";
import { type Distance, perStat, type Vitals } from "../rules/index.ts";
import type { Foe, Lineup, Pc } from "./lineup.ts";

// Both sides as one playing of the fight changes them.

export interface Hero extends Pc {
  vitals: Vitals;
  effects: readonly RunningEffect[];
}

export interface Enemy {
  readonly figures: Foe["figures"];
  /** The same number for foes of the same figures, so that a roll is planned once for them all. */
  readonly likeness: number;
  health: number;
  effects: readonly RunningEffect[];
  distance: Distance;
}

export function heroOf(pc: Pc): Hero {
  const { sheet, effects } = pc.character;
  return { ...pc, vitals: { pools: sheet.pools, track: sheet.track }, effects };
}

export function enemiesOf({ foes }: Lineup): Enemy[] {
  const kinds = foes.map(({ figures }) => JSON.stringify(figures));
  return foes.map((foe) => ({ ...foe, likeness: kinds.indexOf(JSON.stringify(foe.figures)) }));
}

export function afflict(holder: Hero | Enemy, affliction: Affliction): void {
  const timed = fromAffliction(affliction, "vitals" in holder ? "pc" : "npc");
  holder.effects = [...holder.effects, { id: "", ...timed }];
}

const AMPLE = perStat(() => LIMITS.pool);

/**
 * What the table's planning needs to frame a hero's roll against some foes. The Pools are ample, so that one plan
 * serves however many points are left: a tactic takes it only if the real Pool can pay.
 */
export function rollerOf({ view, sceneId }: Lineup, hero: Hero, enemies: readonly Enemy[]): Roller {
  const { id, sheet } = hero.character;
  const npcs = enemies.map(npcOf);
  const status = "fighting" as const;
  const combatants: CombatantView[] = [
    { id, side: "party", controllerId: id, status },
    ...npcs.map((npc) => ({ id: npc.id, side: "foes" as const, controllerId: null, status })),
  ];
  const foes = enemies.map(({ likeness, distance }) => ({ npcId: String(likeness), status, distance, distances: {} }));
  const fight = { id: sceneId, round: 0, windowId: sceneId, deadline: null, foesStand: true };
  return {
    view: { ...view, npcs, fights: [{ ...fight, combatants, fighters: [], foes }] },
    sceneId,
    character: {
      ...hero.character,
      ...withShortForms(hero.effects),
      sheet: { ...sheet, pools: AMPLE, track: hero.vitals.track },
    },
  };
}

/** With its level in plain view, so that a roll is framed at its true difficulty. */
export function npcOf({ figures: { level, otherLevels }, likeness, effects }: Enemy): NpcView {
  return {
    id: String(likeness),
    kind: "creature",
    level,
    otherLevels,
    ...withShortForms(effects),
    name: "",
    description: "",
    portraitId: null,
    health: null,
    fallen: false,
    understoodBy: [],
    complex: false,
    tools: "",
    hint: null,
    secrets: null,
  };
}
