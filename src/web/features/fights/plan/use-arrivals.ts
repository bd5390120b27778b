import { type Arrival, arrivalsOf } from "../../../../referee/rolls/arrivals.ts";
import { useTable } from "../../../client/table.tsx";
import { fightAt } from "../../../kit/game/roster.ts";
import { usePlan } from "./use-plan.ts";

/** The foes that the next NPC turn will make, under the names that they will get. */
export function useArrivals(sceneId: string): Arrival[] {
  const { view } = useTable();
  const { existing, groups } = usePlan(sceneId).plan.foes;
  const foes = [...(fightAt(view, sceneId)?.foes ?? []), ...existing];
  const taken = view.npcs.filter(({ id }) => foes.some(({ npcId }) => npcId === id)).map(({ name }) => name);
  return arrivalsOf(groups, taken).flat();
}
