import type { NpcAction } from "../../contract/fights/fight.ts";

// An NPC turn that nobody has to write out: attacks spread over the party, and the last turn over again.

/** Who is there for a turn, as the table tells from its state and a page from its view. */
export interface Field {
  /** The NPCs that can act in it. */
  readonly actorIds: readonly string[];
  /** Whom they can still attack, in the party's order. */
  readonly targetIds: readonly string[];
  /** For those that fight each other. One `stands` until it falls or leaves. */
  readonly npcs: readonly {
    readonly id: string;
    readonly groupId: string | undefined;
    readonly side: string | undefined;
    readonly stands: boolean;
  }[];
}

/**
 * Gives each attack that is `spread` to whoever has the fewest coming, aimed ones included, and one on an area to all.
 * With no target left, they are dropped.
 */
export function spreadOver(actions: readonly NpcAction[], targetIds: readonly string[]): NpcAction[] {
  const coming = new Map(targetIds.map((id) => [id, 0]));
  const load = (id: string): number => coming.get(id) ?? 0;
  const count = (ids: readonly string[]): void => {
    for (const id of ids) coming.set(id, load(id) + 1);
  };
  for (const action of actions) if (action.kind === "attack" && !action.spread) count(action.characterIds);
  return actions.flatMap((action) => {
    if (action.kind !== "attack" || !action.spread) return action;
    if (targetIds.length === 0) return [];
    const characterIds = action.area
      ? [...targetIds]
      : [targetIds.reduce((least, id) => (load(id) < load(least) ? id : least))];
    count(characterIds);
    return { ...action, characterIds };
  });
}

/**
 * The last turn's attacks, minus the fallen, and spread again. One whose targets are all gone is spread too, and an NPC
 * whose rival has fallen turns on another of that group. What happens only once is left out: a move, a surprise, a guard in the way.
 */
export function repeatTurn(last: readonly NpcAction[], { actorIds, targetIds, npcs }: Field): NpcAction[] {
  let turned = 0;
  const rivalAfter = (targetId: string): string | undefined => {
    const was = npcs.find(({ id }) => id === targetId);
    if (!was || was.stands) return was?.id;
    const mates = npcs.filter(
      ({ groupId, side, stands }) => stands && groupId && groupId === was.groupId && side === was.side,
    );
    return mates[turned++ % mates.length]?.id;
  };
  const again = last.flatMap((action): NpcAction[] => {
    if (!actorIds.includes(action.npcId)) return [];
    if (action.kind === "clash") {
      const targetId = rivalAfter(action.targetId);
      if (targetId === undefined || targetId === action.npcId) return [];
      const winnerId = action.winnerId === action.targetId ? targetId : action.winnerId;
      return [{ ...action, targetId, winnerId, interceptorId: null }];
    }
    if (action.kind !== "attack") return [];
    const characterIds = action.characterIds.filter((id) => targetIds.includes(id));
    const aimless = characterIds.length === 0;
    return [{ ...action, characterIds, interceptorId: null, surprise: null, ...(aimless && { spread: true }) }];
  });
  return spreadOver(again, targetIds);
}
