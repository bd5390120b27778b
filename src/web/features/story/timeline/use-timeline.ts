import { useEffect, useState, useSyncExternalStore } from "react";
import { useSearchParams } from "wouter";
import type { Page } from "../../../../contract/site/api.ts";
import { noticeSignOut } from "../../../client/query-client.ts";
import { request } from "../../../client/request.ts";
import { useTable } from "../../../client/table.tsx";
import type { Load } from "./pages.ts";
import { type Timeline, type TimelineState, timeline } from "./timeline.ts";

/** A scene's timeline, kept live. It belongs to the scene that it was first called with. */
export function useTimeline(sceneId: string): [TimelineState, Timeline] {
  const { view, live } = useTable();
  const [search, setSearch] = useSearchParams();
  const entryId = search.get("entry");
  const [store] = useState(() => timeline(sceneId, view.me.id, loader(view.id, sceneId)));
  const [unaimed] = useState(entryId === null);

  useEffect(() => {
    if (unaimed) void store.open(null);
    return live.subscribe((news) => {
      if (news === "connected") void store.refresh();
      else if (news) store.receive(news);
    });
  }, [live, store, unaimed]);

  // Once followed, a link leaves the address: it then works a second time, and a reload opens at the first unread.
  useEffect(() => {
    if (entryId === null) return;
    void store.open(entryId);
    setSearch({}, { replace: true });
  }, [entryId, store, setSearch]);

  return [useSyncExternalStore(store.subscribe, store.state), store];
}

function loader(gameId: string, sceneId: string): Load {
  return (cursor) =>
    request<Page>("GET", `/games/${gameId}/scenes/${sceneId}/entries?${new URLSearchParams(cursor)}`).catch((error) => {
      noticeSignOut(error);
      throw error;
    });
}
