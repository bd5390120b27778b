import { useRef, useState } from "react";
import { problemsOf, type Submission } from "../ui/problems.ts";
import { noticeSignOut } from "./query-client.ts";
import { newKey, request } from "./request.ts";

interface Submit extends Submission {
  /** Resolves to null if refused, and `problems` then says why. `ownKey` is for a write that outlives its form. */
  readonly submit: <Answer>(
    method: "POST" | "DELETE",
    path: string,
    body?: unknown,
    ownKey?: string,
  ) => Promise<{ readonly answer: Answer; readonly key: string } | null>;
}

/** Sends one write at a time. Until one succeeds, sending the same again reuses its key, so that it acts once. */
export function useSubmit(): Submit {
  const [state, setState] = useState<Submission>({ busy: false, problems: [] });
  const unconfirmed = useRef<{ content: string; key: string }>(null);
  const sending = useRef(false);

  const submit: Submit["submit"] = async <Answer>(
    method: "POST" | "DELETE",
    path: string,
    body?: unknown,
    ownKey?: string,
  ) => {
    if (sending.current) return null;
    const content = JSON.stringify([method, path, body]);
    if (unconfirmed.current?.content !== content) unconfirmed.current = { content, key: newKey() };
    const key = ownKey ?? unconfirmed.current.key;
    sending.current = true;
    setState({ busy: true, problems: [] });
    try {
      const answer = await request<Answer>(method, path, body, key);
      unconfirmed.current = null;
      setState({ busy: false, problems: [] });
      return { answer, key };
    } catch (error) {
      noticeSignOut(error);
      setState({ busy: false, problems: problemsOf(error) });
      return null;
    } finally {
      sending.current = false;
    }
  };
  return { ...state, submit };
}
