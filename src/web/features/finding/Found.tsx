import { type UseInfiniteQueryResult, useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { request } from "../../client/request.ts";
import { useTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { problemsOf } from "../../ui/problems.ts";
import { Failed, Loading } from "../../ui/States.tsx";

type FoundQuery<Item> = UseInfiniteQueryResult<Item[]>;

/** What one of the game's lists holds for these filters, a page at a time. */
export function useFound<Item>(
  list: "search" | "search/world" | "rolls",
  filters: Record<string, string>,
): FoundQuery<Item> {
  const { id } = useTable().view;
  return useInfiniteQuery({
    queryKey: [list, id, filters],
    queryFn: ({ pageParam: before }) =>
      request<{ found: Item[]; next: string | null }>(
        "GET",
        `/games/${id}/${list}?${new URLSearchParams({ ...filters, ...(before && { before }) })}`,
      ),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ found }) => found),
  });
}

interface FoundProps<Item> {
  readonly query: FoundQuery<Item>;
  readonly none: ReactNode;
  readonly children: (items: Item[]) => ReactNode;
}

/** The pages that have come, and the way to the next. */
export function Found<Item>({ query, none, children }: FoundProps<Item>): ReactNode {
  const { t } = useTranslation();
  if (!query.data) {
    return query.isError ? (
      <Failed problem={problemsOf(query.error)[0]} onRetry={() => void query.refetch()} />
    ) : (
      <Loading />
    );
  }
  if (query.data.length === 0) return none;
  return (
    <>
      {children(query.data)}
      {query.isFetchNextPageError && <Problems problems={problemsOf(query.error)} />}
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
          {t("finding.more")}
        </Button>
      )}
    </>
  );
}

/** Names a scene, or the game's log. */
export function useSceneName(): (sceneId: string) => string {
  const { t } = useTranslation();
  const { logId, scenes } = useTable("scenes").view;
  return (sceneId) =>
    sceneId === logId ? t("frame.log") : (scenes.find(({ id }) => id === sceneId)?.name ?? t("scene.unknown"));
}
