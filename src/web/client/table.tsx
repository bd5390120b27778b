import { createContext, type ReactNode, use, useEffect, useMemo, useSyncExternalStore } from "react";
import type { Game } from "../../contract/site/api.ts";
import { DrawerHost } from "../ui/drawers.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Failed, Loading } from "../ui/States.tsx";
import { useFollowDrafts } from "./drafts/use-follow.ts";
import { type LiveGame, liveGame, type News } from "./live-game.ts";
import { queryClient } from "./query-client.ts";

const Ousted = lazy(async () => ({ default: (await import("../features/members/Ousted.tsx")).Ousted }));

export interface Table extends Game {
  readonly gm: boolean;
  readonly offline: boolean;
  readonly live: LiveGame;
}

export const TableContext = createContext<Table | null>(null);

/** Shows its children once the game has loaded, and keeps it current for them. */
export function TableProvider({ gameId, children }: { gameId: string; children: ReactNode }): ReactNode {
  const live = useMemo(() => liveGame(gameId), [gameId]);
  useFollowDrafts(gameId, live);
  useEffect(() => live.connect(), [live]);
  useEffect(() => live.subscribe((news) => news && forgetWithdrawn(gameId, news)), [live, gameId]);
  const { game, offline, problem, lost } = useSyncExternalStore(live.subscribe, live.state);
  const table = useMemo(
    () => game && { ...game, gm: game.view.me.role === "gm", offline, live },
    [game, offline, live],
  );
  if (lost !== null) return <Ousted gameName={lost} />;
  if (!table) return problem ? <Failed problem={problem} /> : <Loading />;
  return (
    <TableContext value={table}>
      <DrawerHost>{children}</DrawerHost>
    </TableContext>
  );
}

/** What a list fetched earlier may hold words that this member can no longer read. */
function forgetWithdrawn(gameId: string, news: News): void {
  const edited = news !== "connected" && news.changed?.some(({ kind }) => kind === "post");
  if (news !== "connected" && !edited && !news.deleted && !news.scenes?.removed.length) return;
  for (const list of ["search", "rolls"]) {
    queryClient.removeQueries({ queryKey: [list, gameId], type: "inactive" });
    void queryClient.invalidateQueries({ queryKey: [list, gameId] });
  }
}

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("useTable needs a TableProvider");
  return table;
}
