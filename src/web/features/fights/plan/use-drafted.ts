import { useDrafts, useStored } from "../../../client/drafts/device.tsx";
import { ON_DEVICE } from "../../../client/drafts/remote.ts";
import { useTable } from "../../../client/table.tsx";
import type { Plan } from "./plan.ts";

/** A plan is for the turn that ends one window, and counts for nothing in a later round or another fight. */
export interface PlanDraft {
  readonly windowId: string;
  readonly plan: Plan;
}

export interface Drafted {
  /** What the GM has made of the turn, if she has touched it. */
  readonly drafted: Plan | null;
  /** Its composer is open on this device. */
  readonly composing: boolean;
  readonly compose: (composing: boolean) => void;
  /** Also opens the composer, so that the change is seen. Its answer closes a `CommandDrawer`. */
  readonly redraft: (change: (drafted: Plan | null) => Plan) => true;
}

export function planName(sceneId: string): string {
  return `plan.${sceneId}`;
}

/** The draft of a scene's next NPC turn, which the GM's other devices find too. */
export function useDrafted(sceneId: string): Drafted {
  const { id: gameId, fights } = useTable("fights").view;
  const drafts = useDrafts();
  const windowId = fights.find(({ id }) => id === sceneId)?.windowId;
  const slot = { gameId, name: planName(sceneId) };
  const screen = { gameId, name: ON_DEVICE + slot.name };
  const planIn = (draft?: PlanDraft | null): Plan | null => (draft && draft.windowId === windowId ? draft.plan : null);
  const openIn = useStored<string>(gameId, screen.name)?.value;
  const compose = (composing: boolean): void => drafts.write(screen, (composing && windowId) || null);
  return {
    drafted: planIn(useStored<PlanDraft>(gameId, slot.name)?.value),
    composing: windowId !== undefined && openIn === windowId,
    compose,
    redraft: (change) => {
      if (windowId) drafts.write(slot, { windowId, plan: change(planIn(drafts.get(slot)?.value as PlanDraft)) });
      compose(true);
      return true;
    },
  };
}
