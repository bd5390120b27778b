import { useSyncExternalStore } from "react";
import type { Copy } from "./copy.ts";
import { useDrafts } from "./device.ts";

/** What this device holds of a draft, for a part of the screen that only shows it. */
export function useStored<Value>(gameId: string, name: string): Copy<Value> | null {
  const drafts = useDrafts();
  return useSyncExternalStore(drafts.subscribe, () => drafts.get({ gameId, name })) as Copy<Value> | null;
}
