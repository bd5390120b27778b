import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { same } from "../../contract/same.ts";
import type { Problem } from "../api/request.ts";
import type { Submission } from "../api/use-submit.ts";
import { PASSING } from "../ui/Loaded.tsx";
import { type Copy, isSaved, type Version } from "./copy.ts";
import { useDrafts } from "./device.ts";
import { useStored } from "./use-stored.ts";

export interface Draft<Value> extends Submission {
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
  /**
   * Runs a command under the draft's key, once the server has that very draft, so that no device can send it again.
   * Resolves to its answer, to "gone" if the draft turns out to have been sent already, or to null if it was stopped.
   */
  readonly send: <Answer>(command: (key?: string) => Promise<Answer | null>) => Promise<Answer | "gone" | null>;
}

const IDLE: Submission = { busy: false, problems: [] };

/** One draft, for the form that it is typed in. Opening the form looks for what another device has left. */
export function useDraft<Value>(gameId: string, name: string): Draft<Value> {
  const drafts = useDrafts();
  const slot = useMemo(() => ({ gameId, name }), [gameId, name]);
  const copy = useStored<Value>(gameId, name);
  const problem = useSyncExternalStore(drafts.subscribe, () => drafts.problem(slot));
  const [submission, setSubmission] = useState(IDLE);
  const [typed, setTyped] = useState<{ readonly over: boolean } | null>(null);
  const busy = useRef(false);
  const read = (): Copy<Value> | null => drafts.get(slot) as Copy<Value> | null;
  useEffect(() => {
    void drafts.refresh(slot);
    return () => {
      void (drafts.sending.delete(slot.name) ? drafts.refresh(slot) : drafts.save());
    };
  }, [drafts, slot]);

  const value = copy?.value ?? null;
  return {
    ...submission,
    value,
    latest: () => read()?.value ?? null,
    write: (next) => {
      setTyped({ over: next !== null && (typed?.over ?? value !== null) });
      if (!busy.current) drafts.sending.delete(name);
      drafts.write(slot, next);
    },
    restored: value !== null && (typed?.over ?? true),
    unsaved: copy && value !== null && !isSaved(copy) ? problem : null,
    rival: copy?.rival ?? null,
    choose: (winner) => {
      setSubmission(IDLE);
      drafts.choose(slot, winner);
    },
    send: async (command) => {
      if (busy.current) return null;
      if (value === null) return drafts.sending.has(name) ? "gone" : command();
      busy.current = true;
      setSubmission({ busy: true, problems: [] });
      let stopped: Problem | null = null;
      try {
        await drafts.settle(slot);
        const [now, failure] = [read(), drafts.problem(slot)];
        if (!now?.key || now.value === null) return "gone";
        if (failure && PASSING.includes(failure.code)) stopped = failure;
        else if (now.rival || !same(now.value, value)) stopped = { code: "changed-meanwhile" };
        if (stopped) return null;
        drafts.sending.add(name);
        const answer = await command(now.key);
        if (!answer) return null;
        drafts.sending.delete(name);
        drafts.sent(slot, now);
        return answer;
      } finally {
        busy.current = false;
        setSubmission({ busy: false, problems: stopped ? [stopped] : [] });
      }
    },
  };
}
