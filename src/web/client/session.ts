import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Session } from "../../contract/site/api.ts";
import type { Submission } from "../ui/problems.ts";
import { queryClient } from "./query-client.ts";
import { request } from "./request.ts";
import { useSubmit } from "./use-submit.ts";

const queryKey = ["session"];

/** Nothing that was fetched for one account is kept for another, however the change came about. */
function adopt(session: Session): Session {
  const known = queryClient.getQueryData<Session>(queryKey);
  if (known && known.account?.id !== session.account?.id) {
    queryClient.removeQueries({ predicate: (query) => query.queryKey[0] !== queryKey[0] });
  }
  return session;
}

export function useSession(): UseQueryResult<Session> {
  return useQuery({
    queryKey,
    queryFn: async () => adopt(await request<Session>("GET", "/session")),
    // Coming back to the tab checks it again, since another tab may have changed it; a new screen does not.
    refetchOnMount: false,
  });
}

export function refreshSession(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey });
}

interface SessionChange extends Submission {
  /** Resolves to whether it was accepted. */
  readonly change: (method: "POST" | "DELETE", path: string, body?: unknown) => Promise<boolean>;
}

/** Sends a request that answers with the session as it now is. */
export function useSessionChange(): SessionChange {
  const { submit, ...submission } = useSubmit();
  return {
    ...submission,
    change: async (method, path, body) => {
      const sent = await submit<Session>(method, path, body);
      if (!sent) return false;
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, adopt(sent.answer));
      return true;
    },
  };
}
