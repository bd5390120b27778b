import {
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import type { LibraryContents, LibraryFilter, LibraryPage } from "../../../contract/library/api.ts";
import { queryClient } from "../../client/query-client.ts";
import { request } from "../../client/request.ts";

/** A game's library as the caller may see it, or with no game the caller's own. */
function pathOf(gameId: string | null): string {
  return gameId === null ? "/library" : `/games/${gameId}/library`;
}

export type Listing = UseInfiniteQueryResult<Omit<LibraryPage, "next">>;

/** What a filter finds, a page at a time. The last list stays on show while the next is on its way. */
export function useListing(gameId: string | null, { q, kinds, pack }: LibraryFilter): Listing {
  const query = new URLSearchParams([["q", q], ...kinds.map((kind) => ["kinds", kind])]);
  if (pack !== undefined) query.set("pack", pack);
  const path = `${pathOf(gameId)}?${query}`;
  return useInfiniteQuery({
    queryKey: ["library", path],
    queryFn: ({ pageParam }) => request<LibraryPage>("GET", `${path}&from=${pageParam}`),
    initialPageParam: 0,
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
    // What the GM has hidden since must not come back from an earlier visit.
    gcTime: 0,
    select: ({ pages }) => ({
      // An entry that was added between two pages pushes another into both.
      found: [...new Map(pages.flatMap(({ found }) => found).map((each) => [each.id, each])).values()],
      total: pages[0]?.total ?? 0,
      own: pages[0]?.own ?? 0,
    }),
  });
}

export function useContents(gameId: string | null): UseQueryResult<LibraryContents> {
  const path = `${pathOf(gameId)}/contents`;
  return useQuery({ queryKey: ["library", path], queryFn: () => request<LibraryContents>("GET", path), gcTime: 0 });
}

/** Call it when a library has changed. */
export function refreshLibrary(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ["library"] });
}
