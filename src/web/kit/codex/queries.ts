import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { PageList, PageSummary, PageView, SecretPages } from "../../../contract/codex/page.ts";
import { request } from "../../client/request.ts";
import { useTable } from "../../client/table.tsx";
import { problemsOf } from "../../ui/problems.ts";

// `app/GameFrame.tsx` has these fetched again when an update names a page.

/** The pages that the viewer knows of. */
export function usePages(): UseQueryResult<PageSummary[]> {
  const { id } = useTable().view;
  return useQuery({
    queryKey: ["pages", id, { which: "all" }],
    queryFn: async () => (await request<PageList>("GET", `/games/${id}/pages`)).pages,
  });
}

/** For the GM: those that not everyone knows of. */
export function useSecretPages(): UseQueryResult<SecretPages> {
  const { id } = useTable().view;
  return useQuery({
    queryKey: ["pages", id, { which: "secret" }],
    queryFn: () => request<SecretPages>("GET", `/games/${id}/secret-pages`),
  });
}

/** Null alike for one that is hidden and one that is gone, so that its words do not stay on screen. */
export function usePage(pageId: string): UseQueryResult<PageView | null> {
  const { id } = useTable().view;
  return useQuery({
    queryKey: ["pages", id, pageId],
    queryFn: () =>
      request<PageView>("GET", `/games/${id}/pages/${encodeURIComponent(pageId)}`).catch((error) => {
        if (problemsOf(error).some(({ code }) => code === "not-found" || code === "invalid-input")) return null;
        throw error;
      }),
  });
}
