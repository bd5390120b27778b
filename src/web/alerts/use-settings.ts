import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import type { AlertSettings } from "../../contract/alerts.ts";
import { request } from "../api/request.ts";
import { type Submission, useSubmit } from "../api/use-submit.ts";

const PATH = "/account/alerts";
const KEY = ["alert-settings"];

export function useSettings(): UseQueryResult<AlertSettings> {
  return useQuery({ queryKey: KEY, queryFn: () => request<AlertSettings>("GET", PATH) });
}

interface SettingsChange extends Submission {
  /** To a path under the settings' own. It answers whether the change was accepted. */
  readonly change: (method: "POST" | "DELETE", path: string, body?: unknown) => Promise<boolean>;
}

export function useSettingsChange(): SettingsChange {
  const client = useQueryClient();
  const { submit, busy, problems } = useSubmit();
  return {
    busy,
    problems,
    change: async (method, path, body) => {
      const sent = await submit<AlertSettings>(method, PATH + path, body);
      if (sent) client.setQueryData(KEY, sent.answer);
      return sent !== null;
    },
  };
}
