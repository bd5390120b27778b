import type { Foes } from "../../../../contract/fights/fight.ts";
import type { CommandBody } from "../../../../contract/game/commands.ts";
import { arrivalId, recast } from "../../../../referee/fights/arrivals.ts";

/** All of an NPC turn but its narration, in the shape in which it is sent. */
export type Plan = Pick<CommandBody<"npc-turn">, "foes" | "actions" | "intrusions">;

export const NO_FOES: Foes = { existing: [], groups: [] };
export const NO_PLAN: Plan = { foes: NO_FOES, actions: [], intrusions: [] };

interface Lists extends Pick<Plan, "actions" | "intrusions"> {
  readonly "foes.existing": Foes["existing"];
  readonly "foes.groups": Foes["groups"];
}

/** One chip. `list` and `index` make its path in the request's body. */
export type Part = {
  [List in keyof Lists]: { readonly list: List; readonly index: number; readonly value: Lists[List][number] };
}[keyof Lists];

/** In the order in which the table plays them. */
export function partsOf({ foes, actions, intrusions }: Plan): Part[] {
  return [
    ...foes.existing.map((value, index): Part => ({ list: "foes.existing", index, value })),
    ...foes.groups.map((value, index): Part => ({ list: "foes.groups", index, value })),
    ...actions.map((value, index): Part => ({ list: "actions", index, value })),
    ...intrusions.map((value, index): Part => ({ list: "intrusions", index, value })),
  ];
}

type Group = Foes["groups"][number];

/** How a group is known again after the list has been edited, the surest way first. */
const ALIKE: readonly ((before: Group, after: Group, samePlace: boolean) => boolean)[] = [
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
  (before, after) => before.npc.name === after.npc.name,
  (_before, _after, samePlace) => samePlace,
];

/** Actions name new foes by their place, so they follow a group that moves, and go with a foe that no longer comes. */
export function withFoes(plan: Plan, foes: Foes): Plan {
  const places = new Map<number, number>();
  for (const alike of ALIKE) {
    for (const [from, before] of plan.foes.groups.entries()) {
      const taken = [...places.values()];
      const to = foes.groups.findIndex((after, at) => !taken.includes(at) && alike(before, after, at === from));
      if (to >= 0 && !places.has(from)) places.set(from, to);
    }
  }

  const moved = new Map<string, string>();
  const gone = new Set<string>();
  for (const [from, { count }] of plan.foes.groups.entries()) {
    const to = places.get(from) ?? -1;
    for (let member = 0; member < count; member += 1) {
      if (member < (foes.groups[to]?.count ?? 0)) moved.set(arrivalId(from, member), arrivalId(to, member));
      else gone.add(arrivalId(from, member));
    }
  }
  const actions = plan.actions.filter(({ npcId }) => !gone.has(npcId)).map((action) => recast(action, moved));
  return { ...plan, foes, actions };
}
