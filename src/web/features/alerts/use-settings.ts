import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { AlertSettings } from "../../../contract/site/alerts.ts";
import { queryClient } from "../../client/query-client.ts";
import { request } from "../../client/request.ts";
import { useSubmit } from "../../client/use-submit.ts";
import type { Submission } from "../../ui/problems.ts";
import { keepSubscribed } from "./subscribe.ts";

const PATH = "/account/alerts";
const KEY = ["alert-settings"];

/** While a mail is on its way, the page asks what became of it. */
const ASK_AGAIN_MS = { sending: 2_000, delayed: 30_000, sent: false, failed: false } as const;

const settingsQuery = { queryKey: KEY, queryFn: async () => keepSubscribed(await request<AlertSettings>("GET", PATH)) };

export function useSettings(): UseQueryResult<AlertSettings> {
  return useQuery({ ...settingsQuery, refetchInterval: ({ state }) => ASK_AGAIN_MS[state.data?.mailStatus ?? "sent"] });
}

/** Loading the settings is what renews a subscription. */
export function checkSubscription(): Promise<void> {
  return queryClient.prefetchQuery(settingsQuery);
}

interface SettingsChange extends Submission {
  /** To a path under the settings' own. It answers whether the change was accepted. */
  readonly change: (method: "POST" | "DELETE", path: string, body?: unknown) => Promise<boolean>;
}

export function useSettingsChange(): SettingsChange {
  const { submit, busy, problems } = useSubmit();
  return {
    busy,
    problems,
    change: async (method, path, body) => {
      const sent = await submit<AlertSettings>(method, PATH + path, body);
      if (!sent) return false;
      // An answer that was asked for before this change must not overwrite it.
      await queryClient.cancelQueries({ queryKey: KEY });
      queryClient.setQueryData(KEY, await keepSubscribed(sent.answer));
      return true;
    },
  };
}
