import type { Harm } from "../contract/creatures/attack.ts";
import type { NpcDetails } from "../contract/creatures/npc.ts";
import type { RunningEffect } from "../contract/effects/effect.ts";
import type { Foes } from "../contract/fights/fight.ts";
import type { DecisionKind, GameView } from "../contract/game/views.ts";
import { npcArmor } from "../referee/effects/figures.ts";
import { conditionOf } from "../referee/effects/running.ts";
import { combatantIn, distanceTo, fightAt } from "../referee/fights/combatants.ts";
import type { Roll, Roller } from "../referee/rolls/roll.ts";
import { DISTANCES, type Distance, type Vitals } from "../rules/index.ts";

/** An attack on a PC. */
export type Strike = Extract<Roll, { kind: "defence" }>["strike"] & { readonly harm: Harm };

// A playing of the fight works on its own copy of each combatant, and changes the fields that are not readonly.

export interface Hero {
  readonly character: Roller["character"];
  /** What they have still to do before the next NPC turn. */
  readonly owes: "initiative" | "action" | null;
  readonly strikes: readonly Strike[];
  vitals: Vitals;
  effects: readonly RunningEffect[];
}

export interface Enemy {
  readonly name: string;
  /** All that tells it from another in a roll, effects apart. */
  readonly figures: Pick<NpcDetails, "level" | "otherLevels" | "damage" | "armor">;
  /** The same number for foes of the same figures, so that a roll is planned once for them all. */
  readonly likeness: number;
  health: number;
  effects: readonly RunningEffect[];
  /** From the nearest PC: the party is taken to stand together. */
  distance: Distance;
}

type Foe = Omit<Enemy, "likeness">;

/** A fight as it stands, in plain data that can be posted to a worker. */
export interface Lineup {
  /** The game's settings and the scene, with nobody in them. */
  readonly view: GameView;
  readonly sceneId: string;
  readonly party: readonly Hero[];
  readonly foes: readonly Enemy[];
}

/** Those whom a form is about to bring in. */
export interface Joining {
  readonly characterIds?: readonly string[];
  readonly foes?: Foes;
}

/** From the GM's view: those in a scene's fight, if it has one, and those who would join it or start it. */
export function lineUp(view: GameView, sceneId: string, { characterIds = [], foes }: Joining = {}): Lineup {
  const fight = fightAt(view, sceneId);
  const party = view.characters.flatMap(({ sheet, ...character }): Hero[] => {
    const { id } = character;
    const fighting = combatantIn(fight, id)?.side === "party";
    if (!sheet || sheet.track === "dead" || !(fighting || characterIds.includes(id))) return [];
    const open = view.decisions.filter((each) => each.entry.sceneId === sceneId && each.characterIds.includes(id));
    const owed = (kind: DecisionKind): boolean => open.some((decision) => decision.kind === kind);
    return [
      {
        character: { ...character, sheet },
        vitals: { pools: sheet.pools, track: sheet.track },
        effects: character.effects.filter(isForecast),
        owes: !fighting || owed("initiative") ? "initiative" : owed("action") ? "action" : null,
        strikes: open.flatMap(({ kind, entry }) =>
          kind === "defence" && entry.kind === "strike" && entry.harm
            ? // A roll is framed with what its player is told, and here that is everything.
              [{ ...entry, harm: entry.harm, terms: { ...entry.terms, disclosure: "open" as const } }]
            : [],
        ),
      },
    ];
  });

  const present = (fight?.foes ?? [])
    .filter(({ status }) => status === "fighting")
    .map((foe) => {
      const distances = party.map(({ character }) => distanceTo(foe, character.id));
      return { npcId: foe.npcId, distance: DISTANCES.find((each) => distances.includes(each)) ?? foe.distance };
    });
  const standing = [
    ...[...present, ...(foes?.existing ?? []).filter(isFoe)].flatMap(({ npcId, distance }) =>
      existing(view, npcId, distance),
    ),
    ...(foes?.groups ?? []).filter(isFoe).flatMap(group),
  ].filter(({ health }) => health > 0);
  const kinds = standing.map(({ figures }) => JSON.stringify(figures));
  const scenes = view.scenes.filter(({ id }) => id === sceneId);
  return {
    view: { ...view, scenes, members: [], characters: [], npcs: [], fights: [], decisions: [] },
    sceneId,
    party,
    foes: standing.map((foe) => ({ ...foe, likeness: kinds.indexOf(JSON.stringify(foe.figures)) })),
  };
}

function isFoe({ side = "foes" }: Pick<Foes["existing"][number], "side">): boolean {
  return side === "foes";
}

function existing({ npcs }: GameView, npcId: string, distance: Distance): Foe[] {
  const npc = npcs.find(({ id }) => id === npcId);
  if (npc?.kind !== "creature" || npc.level === null || !npc.health || !npc.secrets) return [];
  const { damage } = npc.secrets;
  const armor = npcArmor({ ...npc, armor: npc.secrets.armor }, "might");
  const figures = { level: npc.level, otherLevels: npc.otherLevels, damage, armor };
  return [{ name: npc.name, figures, health: npc.health.now, effects: npc.effects.filter(isForecast), distance }];
}

function group({ npc, count, distance }: Foes["groups"][number]): Foe[] {
  const { kind, name, health, level, otherLevels, damage, armor } = npc;
  const figures = { level, otherLevels, damage, armor };
  const foe = { name, figures, health, effects: [], distance };
  return kind === "creature" ? Array.from({ length: count }, () => foe) : [];
}

/** Not what teamwork or a guard gave, nor what is good for one roll, which here would be good for all. */
function isForecast(running: RunningEffect): boolean {
  const condition = conditionOf(running);
  return condition === "dazed" || condition === "stunned" || ["removed", "rest", "time"].includes(running.lasts.until);
}
