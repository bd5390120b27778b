import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Update } from "../../../contract/game/views.ts";
import type { Away, Latest } from "../../../contract/site/away.ts";
import { request } from "../../client/request.ts";
import { useTable } from "../../client/table.tsx";

/** Asks again after a reconnection, and after each change that `bears` on the answer. */
function useCurrent<Answer>(path: string, bears: (update: Update) => boolean): UseQueryResult<Answer> {
  const { view, live } = useTable();
  const query = useQuery({
    queryKey: [path, view.id],
    queryFn: () => request<Answer>("GET", `/games/${view.id}/${path}`),
    // An old answer may hold words that this member can no longer read.
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const { refetch } = query;
  useEffect(
    () => live.subscribe((news) => void (news && (news === "connected" || bears(news)) && refetch())),
    [live, bears, refetch],
  );
  return query;
}

const changesScenes = ({ scenes }: Update): boolean => scenes !== undefined;

const changesNews = (update: Update): boolean => changesScenes(update) || update.pages !== undefined;

const changesPosts = (update: Update): boolean =>
  changesScenes(update) ||
  update.deleted !== undefined ||
  [...(update.added ?? []), ...(update.changed ?? [])].some(({ kind }) => kind === "post");

export function useAway(): UseQueryResult<Away> {
  return useCurrent("away", changesNews);
}

export function useLatest(): UseQueryResult<Latest> {
  return useCurrent("latest", changesPosts);
}
