import type { Named } from "../../contract/common/primitives.ts";

interface Member extends Named {
  readonly group?: Named;
}

/** Alike NPCs, which act, are shown and are aimed at as one. An NPC of no group is one by itself, under its own id. */
export interface Group<Npc extends Member> extends Named {
  readonly members: readonly [Npc, ...Npc[]];
}

/** It was made on the spot as one of many, and still goes by their name and a number. */
export function isNameless({ name, group }: Member): boolean {
  return group?.name.startsWith(name.replace(/ \d+$/, "")) ?? false;
}

/** In the order of their first members. */
export function groupsOf<Npc extends Member>(npcs: readonly Npc[]): Group<Npc>[] {
  const groups = new Map<string, Named & { members: [Npc, ...Npc[]] }>();
  for (const npc of npcs) {
    const { id, name } = npc.group ?? npc;
    const group = groups.get(id);
    if (group) group.members.push(npc);
    else groups.set(id, { id, name, members: [npc] });
  }
  return [...groups.values()];
}
