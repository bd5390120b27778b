import { useRef, useState } from "react";
import { same } from "../../../referee/text/same.ts";
import { PASSING, type Problem, type Submission } from "../../ui/problems.ts";
import { useDrafts } from "./device.tsx";
import type { Draft } from "./use-draft.ts";

export interface Sending extends Submission {
  /**
   * Runs a command under the draft's key, once the server has that very draft, so that no device can send it again.
   * Resolves to its answer, to "gone" if the draft turns out to have been sent already, or to null if it was stopped.
   */
  readonly send: <Answer>(command: (key?: string) => Promise<Answer | null>) => Promise<Answer | "gone" | null>;
}

const IDLE: Submission = { busy: false, problems: [] };

/** A draft with the way to send it. */
export function useSending<Kept extends Pick<Draft<unknown>, "slot" | "value" | "choose">>(
  draft: Kept,
): Kept & Sending {
  const drafts = useDrafts();
  const [submission, setSubmission] = useState(IDLE);
  const busy = useRef(false);
  const { slot, value } = draft;
  const send: Sending["send"] = async (command) => {
    if (busy.current) return null;
    if (value === null) return drafts.sending.has(slot.name) ? "gone" : command();
    busy.current = true;
    setSubmission({ busy: true, problems: [] });
    let stopped: Problem | null = null;
    try {
      await drafts.settle(slot);
      const [now, failure] = [drafts.get(slot), drafts.problem(slot)];
      if (!now?.key || now.value === null) return "gone";
      if (failure && PASSING.includes(failure.code)) stopped = failure;
      else if (now.rival || !same(now.value, value)) stopped = { code: "changed-meanwhile" };
      if (stopped) return null;
      drafts.sending.add(slot.name);
      const answer = await command(now.key);
      if (!answer) return null;
      drafts.sending.delete(slot.name);
      drafts.sent(slot, now);
      return answer;
    } finally {
      busy.current = false;
      setSubmission({ busy: false, problems: stopped ? [stopped] : [] });
    }
  };
  const choose: Kept["choose"] = (winner) => {
    setSubmission(IDLE);
    draft.choose(winner);
  };
  return { ...draft, ...submission, choose, send };
}
