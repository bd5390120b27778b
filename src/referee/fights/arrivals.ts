import { LIMITS } from "../../contract/common/limits.ts";
import type { NpcDetails } from "../../contract/creatures/npc.ts";
import type { Foes, NpcAction } from "../../contract/fights/fight.ts";

// An NPC that is made on the spot has no id until its turn is posted, so the actions of that turn name it by its place.

export interface Arrival {
  readonly id: string;
  readonly name: string;
  readonly npc: NpcDetails;
}

export function headcount({ existing, groups }: Foes): number {
  return groups.reduce((sum, { count }) => sum + count, existing.length);
}

/** `new-0-2` is the third of the first group. */
export function arrivalId(group: number, member: number): string {
  return `new-${group}-${member}`;
}

/** The members of each group, numbered on from the names already `taken` in the fight. Others' might be secrets. */
export function arrivalsOf(groups: Foes["groups"], taken: readonly string[]): Arrival[][] {
  const names = new Set(taken);
  return groups.map(({ npc, count }, group) =>
    namesFor(names, npc.name, count).map((name, member) => {
      names.add(name);
      return { id: arrivalId(group, member), name, npc };
    }),
  );
}

function namesFor(taken: ReadonlySet<string>, name: string, count: number): string[] {
  if (count === 1 && !taken.has(name) && !taken.has(`${name} 1`)) return [name];
  const stem = name.slice(0, LIMITS.name - ` ${LIMITS.foes}`.length);
  const numbered = Array.from({ length: taken.size + count }, (_, index) => `${stem} ${index + 1}`);
  return numbered.filter((each) => !taken.has(each)).slice(0, count);
}

/** An action with other ids for some of the NPCs that it names. */
export function recast(action: NpcAction, ids: ReadonlyMap<string, string>): NpcAction {
  const now = (id: string): string => ids.get(id) ?? id;
  const npcId = now(action.npcId);
  if (action.kind !== "clash") return { ...action, npcId };
  return { ...action, npcId, targetId: now(action.targetId), winnerId: action.winnerId && now(action.winnerId) };
}
