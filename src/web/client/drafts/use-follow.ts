import { useEffect } from "react";
import type { Update } from "../../../contract/game/views.ts";
import type { LiveGame } from "../live-game.ts";
import { useDrafts } from "./device.tsx";

/** Looks at an open game's drafts whenever another device may have changed them. They are dropped if the member is removed. */
export function useFollowDrafts(gameId: string, live: LiveGame): void {
  const drafts = useDrafts();
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const view = live.state().game?.view;
      if (!view) return;
      // If its code does not load, the old drafts stay where they are until the next time.
      await drafts.upgrade(view).catch(() => undefined);
      await drafts.refresh({ gameId });
    };
    const unsubscribe = live.subscribe((news) => {
      const { game, lost } = live.state();
      if (news === null) return lost === null ? undefined : drafts.forget(gameId);
      const postedElsewhere = ({ added = [] }: Update): boolean =>
        drafts.sending.size === 0 &&
        added.some(({ kind, authorId }) => kind === "post" && authorId === game?.view.me.id);
      if (news === "connected" || postedElsewhere(news)) void refresh();
    });
    window.addEventListener("focus", refresh);
    return () => {
      unsubscribe();
      window.removeEventListener("focus", refresh);
    };
  }, [drafts, gameId, live]);
}
