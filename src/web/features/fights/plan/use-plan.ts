import { type Arrival, arrivalsOf } from "../../../../referee/fights/arrivals.ts";
import { fightOf } from "../../../../referee/fights/combatants.ts";
import { useWholeTable } from "../../../client/table.tsx";
import { currentPlan } from "./current.ts";
import { NO_FOES, type Plan } from "./plan.ts";
import { useDrafted } from "./use-drafted.ts";

interface KeptPlan {
  readonly plan: Plan;
  /** It is still the last turn over again. */
  readonly repeated: boolean;
  /** Opens the composer. Its answer closes a `CommandDrawer`. */
  readonly change: (change: (plan: Plan) => Plan) => true;
}

/** The next NPC turn of a scene, as the desk and the composer both find it. */
export function usePlan(sceneId: string): KeptPlan {
  const { view } = useWholeTable();
  const { drafted, redraft } = useDrafted(sceneId);
  const plan = currentPlan(view, sceneId, drafted);
  return {
    plan,
    repeated: drafted === null && plan.actions.length > 0,
    change: (change) => redraft((latest) => change(currentPlan(view, sceneId, latest))),
  };
}

/** The foes that the next NPC turn will make, under the names that they will get. */
export function useArrivals(sceneId: string): Arrival[] {
  const { view } = useWholeTable();
  const { existing, groups } = useDrafted(sceneId).drafted?.foes ?? NO_FOES;
  const there = view.npcs.filter(({ id }) => fightOf(view, sceneId, id) || existing.some(({ npcId }) => npcId === id));
  const taken = there.map(({ name }) => name);
  return arrivalsOf(groups, taken).flat();
}
