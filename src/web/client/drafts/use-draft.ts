import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { Problem } from "../../ui/problems.ts";
import { isSaved, type Version } from "./copy.ts";
import { useDrafts, useStored } from "./device.tsx";
import type { Slot } from "./shelf.ts";

export interface Draft<Value> {
  readonly slot: Slot;
  /** Null while there is none. */
  readonly value: Value | null;
  /** The value at the moment of asking, which two changes in a row need. */
  readonly latest: () => Value | null;
  readonly write: (value: Value | null) => void;
  /** It holds what was not typed since this form opened. */
  readonly restored: boolean;
  /** Why it is on this device only. */
  readonly unsaved: Problem | null;
  readonly rival: Version<Value> | null;
  readonly choose: (winner: "mine" | "rival") => void;
}

/** One draft, for the form that it is typed in. Opening the form looks for what another device has left. */
export function useDraft<Value>(gameId: string, name: string): Draft<Value> {
  const drafts = useDrafts();
  const slot = useMemo(() => ({ gameId, name }), [gameId, name]);
  const copy = useStored<Value>(gameId, name);
  const problem = useSyncExternalStore(drafts.subscribe, () => drafts.problem(slot));
  const [typed, setTyped] = useState<{ readonly over: boolean } | null>(null);
  useEffect(() => {
    void drafts.refresh(slot);
    return () => void (drafts.sending.delete(slot.name) ? drafts.refresh(slot) : drafts.save());
  }, [drafts, slot]);

  const value = copy?.value ?? null;
  return {
    slot,
    value,
    latest: () => (drafts.get(slot)?.value ?? null) as Value | null,
    write: (next) => {
      setTyped({ over: next !== null && (typed?.over ?? value !== null) });
      drafts.sending.delete(name);
      drafts.write(slot, next);
    },
    restored: value !== null && (typed?.over ?? true),
    unsaved: copy && value !== null && !isSaved(copy) ? problem : null,
    rival: copy?.rival ?? null,
    choose: (winner) => drafts.choose(slot, winner),
  };
}
