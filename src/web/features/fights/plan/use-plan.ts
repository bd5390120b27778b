import { type Arrival, arrivalsOf } from "../../../../referee/fights/arrivals.ts";
import { fightOf } from "../../../../referee/fights/combatants.ts";
import { useDrafts, useStored } from "../../../client/drafts/device.tsx";
import { ON_DEVICE } from "../../../client/drafts/remote.ts";
import { useTable, useWholeTable } from "../../../client/table.tsx";
import { NO_PLAN, type Plan } from "./plan.ts";

/** A plan is for the turn that ends one window, and counts for nothing in a later round or another fight. */
export interface PlanDraft {
  readonly windowId: string;
  readonly plan: Plan;
}

interface KeptPlan {
  readonly plan: Plan;
  /** Its composer is open on this device. */
  readonly composing: boolean;
  /** Also opens the composer, so that the change is seen. Its answer closes a `CommandDrawer`. */
  readonly change: (change: (plan: Plan) => Plan) => true;
  readonly compose: (composing: boolean) => void;
}

export function planName(sceneId: string): string {
  return `plan.${sceneId}`;
}

/** The next NPC turn of a scene, as the desk, the composer and the GM's other devices all find it. */
export function usePlan(sceneId: string): KeptPlan {
  const { id: gameId, fights } = useTable("fights").view;
  const drafts = useDrafts();
  const windowId = fights.find(({ id }) => id === sceneId)?.windowId;
  const slot = { gameId, name: planName(sceneId) };
  const screen = { gameId, name: ON_DEVICE + slot.name };
  const planIn = (draft?: PlanDraft | null): Plan => (draft && draft.windowId === windowId ? draft.plan : NO_PLAN);
  const openIn = useStored<string>(gameId, screen.name)?.value;
  const compose = (composing: boolean): void => drafts.write(screen, (composing && windowId) || null);
  return {
    plan: planIn(useStored<PlanDraft>(gameId, slot.name)?.value),
    composing: windowId !== undefined && openIn === windowId,
    compose,
    change: (change) => {
      if (windowId) drafts.write(slot, { windowId, plan: change(planIn(drafts.get(slot)?.value as PlanDraft)) });
      compose(true);
      return true;
    },
  };
}

/** The foes that the next NPC turn will make, under the names that they will get. */
export function useArrivals(sceneId: string): Arrival[] {
  const { view } = useWholeTable();
  const { existing, groups } = usePlan(sceneId).plan.foes;
  const there = view.npcs.filter(({ id }) => fightOf(view, sceneId, id) || existing.some(({ npcId }) => npcId === id));
  const taken = there.map(({ name }) => name);
  return arrivalsOf(groups, taken).flat();
}
