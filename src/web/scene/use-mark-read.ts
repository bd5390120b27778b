import { useEffect, useRef } from "react";
import type { Unread } from "../../contract/api.ts";
import type { EntryView } from "../../contract/entries.ts";
import { request } from "../api/request.ts";
import { useTable } from "../game/table.tsx";

/** Marks the scene as read up to the furthest entry that has been seen, one request at a time. */
export function useMarkRead(
  sceneId: string,
  entries: readonly EntryView[] | undefined,
  seenId: string | undefined,
): void {
  const { view, live } = useTable();
  const marks = useRef<{ furthest?: string; sent?: string; sending: boolean }>({ sending: false }).current;

  useEffect(() => {
    if (!entries || seenId === undefined || document.hidden) return;
    const order = (id?: string): number => entries.findIndex((entry) => entry.id === id);
    if (order(seenId) > order(marks.furthest)) marks.furthest = seenId;

    async function send(): Promise<void> {
      const entryId = marks.furthest;
      if (marks.sending || entryId === undefined || entryId === marks.sent) return;
      marks.sending = true;
      const path = `/games/${view.id}/scenes/${sceneId}/read`;
      // A mark that fails is sent again when the timeline next moves or reloads.
      const answer = await request<Unread>("POST", path, { entryId }).catch(() => null);
      marks.sending = false;
      if (!answer) return;
      marks.sent = entryId;
      live.setUnread(sceneId, answer.unread);
      await send();
    }
    void send();
  }, [entries, seenId, sceneId, view.id, live, marks]);
}
