import type { CombatantView, FightView, Foe, Position, Side } from "../../contract/fights/fight.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import type { GameView, NpcView } from "../../contract/game/views.ts";
import type { Distance } from "../../rules/index.ts";

/** In the order that lists give them. */
export const SIDES = ["foes", "party", "neutral"] as const satisfies Side[];

export function takesPart({ status }: CombatantView): boolean {
  return status !== "escaped";
}

export function fightAt({ fights }: Pick<GameView, "fights">, sceneId: string | undefined): FightView | undefined {
  return fights.find(({ id }) => id === sceneId);
}

/**
 * A character's or an NPC's part in a fight, if it takes one. The whole fight is sent with every attack, so its view
 * leaves the usual sides and controllers unsaid, and they are filled in here.
 */
export function combatantIn(fight: FightView | undefined, id: string): CombatantView | undefined {
  const other = fight?.others.find((each) => each.id === id);
  if (other)
    return takesPart(other)
      ? { id, side: other.side, controllerId: other.controllerId, status: other.status }
      : undefined;
  const foe = fight?.foes.find(({ npcId }) => npcId === id);
  if (foe) return { id, side: "foes", controllerId: null, status: foe.status };
  const fights = fight?.fighters.some(({ characterId, escaped }) => characterId === id && !escaped);
  return fights ? { id, side: "party", controllerId: id, status: "fighting" } : undefined;
}

/** The fight in a scene, if this character or NPC takes part in it. */
export function fightOf(view: GameView, sceneId: string, id: string): FightView | undefined {
  return view.fights.find((fight) => fight.id === sceneId && combatantIn(fight, id));
}

/** Whether it takes part in any scene's fight. */
export function isFighting({ fights }: GameView, id: string): boolean {
  return fights.some((fight) => combatantIn(fight, id));
}

/** The NPCs on the foes' side, each with where it stands. */
export function foesIn({ npcs }: GameView, fight: FightView | undefined): (Foe & { readonly npc: NpcView })[] {
  return (fight?.foes ?? []).flatMap((foe) =>
    npcs.filter(({ id }) => id === foe.npcId).map((npc) => ({ ...foe, npc })),
  );
}

/** How an NPC stands in a fight, on whichever side. */
export interface Stance extends Foe {
  readonly side: Side;
}

export function stanceOf(fight: FightView | undefined, npcId: string): Stance | undefined {
  const foe = fight?.foes.find((each) => each.npcId === npcId);
  if (foe) return { ...foe, side: "foes" };
  const other = fight?.others.find(({ id }) => id === npcId);
  return other && other.status !== "escaped" ? { ...other, status: other.status } : undefined;
}

/** The NPCs of every side. */
export function npcsIn(
  { npcs }: Pick<GameView, "npcs">,
  fight: FightView | undefined,
): (Stance & { readonly npc: NpcView })[] {
  return npcs.flatMap((npc) => {
    const stance = stanceOf(fight, npc.id);
    return stance ? [{ ...stance, npc }] : [];
  });
}

/** The game's NPCs as a picker offers them: those in a fight first, and there the fallen last. */
export function fightingFirst({ npcs, fights }: Pick<GameView, "npcs" | "fights">): NpcView[] {
  const ids = new Set(
    fights.flatMap(({ foes, others }) => [...foes.map(({ npcId }) => npcId), ...others.map(({ id }) => id)]),
  );
  const rank = ({ id, fallen }: NpcView): number => (ids.has(id) ? Number(fallen) : 2);
  return npcs.toSorted((a, b) => rank(a) - rank(b));
}

/** Those that have not fallen, fled or surrendered. */
export function standingIn(view: GameView, fight: FightView): NpcView[] {
  return foesIn(view, fight).flatMap(({ npc, status }) => (!npc.fallen && status === "fighting" ? [npc] : []));
}

export function distanceTo(foe: Position, characterId: string): Distance {
  return foe.distances[characterId] ?? foe.distance;
}

/** defence.surprise, team.draw: whoever draws an attack has seen it coming. */
export function takesBySurprise({
  surprise,
  drawnFromId,
}: Pick<EntryOf<"strike">, "surprise" | "drawnFromId">): boolean {
  return surprise !== null && drawnFromId === null;
}
