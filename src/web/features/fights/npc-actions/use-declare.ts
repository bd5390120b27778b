import type { NpcAction } from "../../../../contract/fights/fight.ts";
import type { Send, Sent } from "../../../kit/forms/CommandDrawer.tsx";
import type { Timing } from "../../../kit/game/roster.ts";
import { usePlan } from "../plan/use-plan.ts";

/** Sends an action now, or puts it in the plan: at `index`, or last. */
export function useDeclare(sceneId: string, timing: Timing, index?: number): (send: Send, action: NpcAction) => Sent {
  const { change } = usePlan(sceneId);
  return (send, action) =>
    timing === "now"
      ? send("npc-act", { sceneId, actions: [action] })
      : change((plan) => ({ ...plan, actions: plan.actions.toSpliced(index ?? plan.actions.length, 1, action) }));
}
