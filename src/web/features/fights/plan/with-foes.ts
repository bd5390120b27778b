import type { Foes } from "../../../../contract/fights/fight.ts";
import { arrivalId, recast } from "../../../../referee/fights/arrivals.ts";
import type { Plan } from "./plan.ts";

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
