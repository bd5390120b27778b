import { type Arrival, arrivalsOf } from "../../../../referee/rolls/arrivals.ts";
import { fightOf } from "../../../../referee/rolls/foes.ts";
import { useTable } from "../../../client/table.tsx";
import { usePlan } from "./use-plan.ts";

/** The foes that the next NPC turn will make, under the names that they will get. */
export function useArrivals(sceneId: string): Arrival[] {
  const { view } = useTable();
  const { existing, groups } = usePlan(sceneId).plan.foes;
  const there = view.npcs.filter(({ id }) => fightOf(view, sceneId, id) || existing.some(({ npcId }) => npcId === id));
  const taken = there.map(({ name }) => name);
  return arrivalsOf(groups, taken).flat();
}
