import type { NpcDetails } from "../contract/creatures/npc.ts";
import type { RunningEffect } from "../contract/effects/effect.ts";
import type { FightView, Foes, Side } from "../contract/fights/fight.ts";
import type { DecisionKind, DecisionView, GameView } from "../contract/game/views.ts";
import { conditionOf } from "../referee/effects/running.ts";
import { arrivalId } from "../referee/fights/arrivals.ts";
import { combatantIn, distanceTo, fightAt, npcsIn } from "../referee/fights/combatants.ts";
import { type Manner, mannerOf, PLAIN_MANNER } from "../referee/fights/manner.ts";
import { DISTANCES, type Distance } from "../rules/index.ts";
import type { Attack, Companion, Creature, Hero, Sides } from "./combatants.ts";

/** A fight as it stands, in plain data that can be posted to a worker. */
export interface Lineup extends Sides {
  /** The game's settings and the scene, with nobody in them. */
  readonly view: GameView;
  readonly sceneId: string;
}

/** Those whom a form is about to bring in. */
export interface Joining {
  readonly characterIds?: readonly string[];
  readonly foes?: Foes;
  /** fight.initiative: nobody rolls it, and the NPCs go first. */
  readonly ambush?: boolean;
}

interface Entrant extends Pick<Creature, "id" | "groupId" | "effects" | "distance"> {
  readonly npc: Omit<Creature["figures"], "traits"> &
    Pick<NpcDetails, "name" | "health" | "maxHealth" | "attacks" | "traits">;
  readonly side: Side;
  readonly companionOf?: string | undefined;
}

/** From the GM's view: those in a scene's fight, if it has one, and those who would join it or start it. */
export function lineUp(
  view: GameView,
  sceneId: string,
  { characterIds = [], foes, ambush = false }: Joining = {},
): Lineup {
  const fight = fightAt(view, sceneId);
  const decisions = view.decisions.filter(({ entry }) => entry.sceneId === sceneId);
  const party = view.characters.flatMap(({ sheet, ...character }): Hero[] => {
    const fighting = combatantIn(fight, character.id)?.side === "party";
    const joins = fighting || characterIds.includes(character.id);
    return sheet && sheet.track !== "dead" && joins
      ? [heroOf({ ...character, sheet }, !fighting && !ambush, decisions)]
      : [];
  });

  const present = npcsIn(view, fight)
    .filter(({ status }) => status === "fighting")
    .map((stance) => {
      const distances = party.map(({ id }) => distanceTo(stance, id));
      const distance = DISTANCES.find((each) => distances.includes(each)) ?? stance.distance;
      return { npcId: stance.npc.id, side: stance.side, distance };
    });
  // fight.companion: one enters with its character.
  const following = view.npcs
    .filter(({ companionOf }) => companionOf && characterIds.includes(companionOf) && !combatantIn(fight, companionOf))
    .map(({ id }) => ({ npcId: id, side: "party", distance: "immediate" }) as const);
  const entrants = [
    ...[...present, ...following, ...(foes?.existing ?? [])]
      .filter(({ npcId }, index, all) => all.findIndex((each) => each.npcId === npcId) === index)
      .flatMap(({ npcId, side = "foes", distance }) => existing(view, npcId, side, distance)),
    ...(foes?.groups ?? []).flatMap(group),
  ].filter(({ npc }) => npc.kind === "creature" && npc.health > 0);

  const kinds: string[] = [];
  const creatureOf = ({ npc, id, groupId, effects, distance }: Entrant): Creature => {
    const { kind, level, otherLevels, damage, armor, traits = [], name, health, maxHealth } = npc;
    const figures = { kind, level, otherLevels, damage, armor, traits };
    const attacks = attacksOf(id, npc, fight);
    kinds.push(JSON.stringify([figures, attacks.map((each) => ({ ...each, npcId: "" }))]));
    const likeness = kinds.indexOf(kinds.at(-1) ?? "");
    return { id, groupId, name, figures, attacks, likeness, health, maxHealth, effects, distance };
  };
  const on = (side: Side): Creature[] =>
    entrants.filter((each) => each.side === side && !each.companionOf).map(creatureOf);
  const scenes = view.scenes.filter(({ id }) => id === sceneId);
  return {
    view: { ...view, scenes, members: [], characters: [], npcs: [], fights: [], decisions: [], encounters: [] },
    sceneId,
    party,
    foes: on("foes"),
    allies: on("party"),
    companions: entrants.flatMap((each) =>
      each.companionOf && each.side === "party" ? companionOf(creatureOf(each), each.companionOf, decisions) : [],
    ),
  };
}

function heroOf(character: Hero["character"], arrives: boolean, decisions: readonly DecisionView[]): Hero {
  const { id, sheet } = character;
  const owed = (kind: DecisionKind): DecisionView[] =>
    decisions.filter((each) => each.kind === kind && each.characterIds.includes(id));
  return {
    id,
    character,
    vitals: { pools: sheet.pools, track: sheet.track },
    effects: character.effects.filter(isForecast),
    owesInitiative: arrives || owed("initiative").length > 0,
    actions: owed("action").length,
    strikes: owed("defence").flatMap(({ entry }) => {
      if (entry.kind !== "strike" || !entry.harm) return [];
      // A roll is framed with what its player is told, and here that is everything.
      const terms = { ...entry.terms, disclosure: "open" as const };
      const strike = { ...entry, terms, harm: entry.harm, minimum: 0, next: null };
      return { strike, attackerId: entry.attacker.id, follows: entry.follows };
    }),
  };
}

function companionOf(creature: Creature, characterId: string, decisions: readonly DecisionView[]): Companion {
  const open = decisions.filter(({ companionId }) => companionId === creature.id);
  return {
    ...creature,
    characterId,
    ranged: creature.attacks.some(({ ranged }) => ranged),
    actions: open.filter(({ kind }) => kind === "companion-action").length,
    threats: open.flatMap(({ entry }) =>
      entry.kind === "companion" && entry.deed.kind === "attacked"
        ? { attackerId: entry.deed.npc.id, label: entry.deed.title }
        : [],
    ),
  };
}

/** Those that it keeps; with none, those that the GM wrote for its last turn; or else a plain blow. */
function attacksOf(npcId: string, { attacks = [] }: Entrant["npc"], fight: FightView | undefined): Attack[] {
  const unaimed = (label: string, manner: Manner): Attack => {
    const aim = { characterIds: [], spread: true, situations: [], surprise: null, interceptorId: null };
    return { kind: "attack", npcId, label, ...mannerOf(manner), ...aim };
  };
  if (attacks.length > 0) return attacks.map((each) => unaimed(each.name, each));
  const last = (fight?.lastTurn ?? []).flatMap((each) =>
    each.kind === "attack" && each.npcId === npcId ? unaimed(each.label, each) : [],
  );
  return last.length > 0 ? last : [unaimed("", PLAIN_MANNER)];
}

function existing({ npcs }: GameView, id: string, side: Side, distance: Distance): Entrant[] {
  const found = npcs.find((each) => each.id === id);
  if (!found?.secrets || found.level === null || !found.health) return [];
  const { kind, name, level, otherLevels, health, group, companionOf } = found;
  const npc = { ...found.secrets, kind, name, level, otherLevels, health: health.now, maxHealth: health.max };
  return [
    { id, groupId: group?.id ?? id, npc, effects: found.effects.filter(isForecast), distance, side, companionOf },
  ];
}

function group({ npc, count, distance, side = "foes" }: Foes["groups"][number], index: number): Entrant[] {
  const alike = { groupId: arrivalId(index, 0), npc, effects: [], distance, side };
  return Array.from({ length: count }, (_, member) => ({ id: arrivalId(index, member), ...alike }));
}

/** Not what teamwork or a guard gave. */
function isForecast(running: RunningEffect): boolean {
  const condition = conditionOf(running);
  return condition === null || condition === "dazed" || condition === "stunned";
}
