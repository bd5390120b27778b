import { takesPart } from "../../referee/fights/combatants.ts";
import type { Participant } from "../../referee/options/action.ts";
import type { NpcPart } from "../../referee/options/npcs.ts";
import { find, get, listOf } from "./by-id.ts";
import type { Combatant, Companion, Decision, Fight, GameState, Npc } from "./state.ts";
import type { Transaction } from "./transaction.ts";

// Who is in which fight. Ask by `side` whether one is a foe, and by `controllerId` who decides for it.

/** All in a scene's fight, those who have escaped too. */
export function combatantsOf(state: GameState, sceneId: string): readonly Combatant[] {
  const fight = find(state.fights, sceneId);
  return fight ? listOf(fight.combatants) : [];
}

export function foesOf(state: GameState, sceneId: string): Combatant[] {
  return combatantsOf(state, sceneId).filter((each) => each.side === "foes" && takesPart(each));
}

/** The characters whose players decide for anyone who is taking part. */
export function controllersOf(state: GameState, sceneId: string): string[] {
  const present = combatantsOf(state, sceneId).filter(takesPart);
  return [...new Set(present.flatMap(({ controllerId }) => controllerId ?? []))];
}

export function npcsAmong(state: GameState, combatants: readonly Combatant[]): Npc[] {
  return combatants.flatMap(({ id }) => find(state.npcs, id) ?? []);
}

/** A character's or an NPC's place in any fight, even one that it has escaped from. */
export function combatantOf(state: GameState, id: string): Combatant | undefined {
  return listOf(state.fights).find(({ combatants }) => find(combatants, id))?.combatants[id];
}

/** The same, if it is taking part in this scene's. */
export function combatantIn(state: GameState, id: string, sceneId: string): Combatant | undefined {
  const combatant = find(find(state.fights, sceneId)?.combatants ?? {}, id);
  return combatant && takesPart(combatant) ? combatant : undefined;
}

export function foeIn(state: GameState, id: string, sceneId: string): Combatant | undefined {
  const combatant = combatantIn(state, id, sceneId);
  return combatant?.side === "foes" ? combatant : undefined;
}

/** The fight that a character or an NPC is taking part in. */
export function fightOf(state: GameState, id: string): Fight | undefined {
  return listOf(state.fights).find((fight) => combatantIn(state, id, fight.id));
}

/** The same, if it is this scene's. */
export function fightIn(state: GameState, id: string, sceneId: string): Fight | undefined {
  return combatantIn(state, id, sceneId) && find(state.fights, sceneId);
}

/** Only what has Pools dies. What has health falls, and can get up again. */
export function isDead(state: GameState, id: string): boolean {
  return find(state.characters, id)?.sheet.track === "dead";
}

/** One that has fled can still be chased. A hidden one does not count, or being asked to act would give it away. */
export function foesStand(state: GameState, sceneId: string): boolean {
  return foesOf(state, sceneId).some(({ id, status }) => {
    const npc = find(state.npcs, id);
    return status !== "surrendered" && (npc ? npc.known && npc.health > 0 : !isDead(state, id));
  });
}

/** The scene in which a change to an NPC is told. */
export function whereabouts(state: GameState, { id, sightings }: Npc): string {
  return combatantOf(state, id)?.sceneId ?? sightings[0].sceneId;
}

/** A character as they stand in a scene, for the referee's options. */
export function participant(tx: Transaction, id: string, sceneId: string): Participant<Decision> {
  const { sheet, effects } = get(tx.state.characters, id);
  const fight = fightOf(tx.state, id);
  return {
    id,
    name: sheet.name,
    track: sheet.track,
    effects,
    fighting: fight ? (fight.id === sceneId ? "here" : "elsewhere") : null,
    interposed: fight?.id === sceneId && get(fight.combatants, id).interposedIn === fight.windowId,
    owed: listOf(tx.state.decisions).filter(
      ({ characterIds, entryId }) => characterIds.includes(id) && tx.entry(entryId)?.sceneId === sceneId,
    ),
  };
}

/** The same for an NPC. */
export function partOf(state: GameState, { id, name, kind, health, effects, companionOf }: Npc): NpcPart {
  return { name, kind, fallen: health === 0, effects, companionOf, combatant: combatantOf(state, id) };
}

/** One who comes back to a fight starts afresh. */
export function newCombatant(who: Pick<Combatant, "id" | "sceneId" | "side" | "controllerId" | "distance">): Combatant {
  const fresh = { initiative: null, distances: {}, underway: null, interposedIn: null, attacked: null };
  return { ...who, ...fresh, status: "fighting" };
}

function isCompanion(npc: Npc | undefined): npc is Companion {
  return Boolean(npc?.companionOf);
}

/** fight.companion: the NPC with this id, if it is one. */
export function companionIn(state: GameState, id: string | undefined): Companion | undefined {
  const npc = find(state.npcs, id ?? "");
  return isCompanion(npc) ? npc : undefined;
}

export function companionsOf(state: GameState, characterId: string): Companion[] {
  return listOf(state.npcs)
    .filter(isCompanion)
    .filter(({ companionOf }) => companionOf === characterId);
}

/** A character in a scene's fight, and then their companions there. */
export function ledBy(state: GameState, characterId: string, sceneId: string): Combatant[] {
  return combatantsOf(state, sceneId).filter((each) => each.controllerId === characterId && takesPart(each));
}

export function isRanged({ attacks = [] }: Npc): boolean {
  return attacks.some(({ ranged }) => ranged);
}

/** A player acts for it once a window, so its dazes and stuns are counted in actions. */
export function isPlayed(state: GameState, id: string): boolean {
  return Boolean(find(state.characters, id) ?? companionIn(state, id));
}
