import { useMemo, useSyncExternalStore } from "react";
import { useTable } from "../../../game/table.tsx";
import { draftSlot } from "../../../writing/draft.ts";
import { NO_PLAN, type Plan } from "./plan.ts";

interface Stored {
  readonly plan: Plan;
  /** Its composer is open. */
  readonly composing: boolean;
}

interface KeptPlan extends Stored {
  /** Also opens the composer, so that the change is seen. Its answer closes a `CommandDrawer`. */
  readonly change: (change: (plan: Plan) => Plan) => true;
  readonly compose: (composing: boolean) => void;
  readonly discard: () => void;
}

function subscribe(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

function parse(text: string | null): Stored {
  return text === null ? { plan: NO_PLAN, composing: false } : (JSON.parse(text) as Stored);
}

/** The next NPC turn of a scene. It is kept on the device, where the desk, the composer and other tabs all find it. */
export function usePlan(sceneId: string): KeptPlan {
  const slot = draftSlot(useTable().view.me.id, `${sceneId}.plan`);
  const text = useSyncExternalStore(subscribe, () => localStorage.getItem(slot));
  const stored = useMemo(() => parse(text), [text]);
  const latest = (): Plan => parse(localStorage.getItem(slot)).plan;
  const keep = (next: Stored | null): void => {
    if (next) localStorage.setItem(slot, JSON.stringify(next));
    else localStorage.removeItem(slot);
    // The browser tells only the other tabs.
    dispatchEvent(new Event("storage"));
  };
  return {
    ...stored,
    change: (change) => {
      keep({ plan: change(latest()), composing: true });
      return true;
    },
    compose: (composing) => keep({ plan: latest(), composing }),
    discard: () => keep(null),
  };
}
