import { createContext, type ReactNode, use, useEffect, useMemo, useSyncExternalStore } from "react";
import type { Game } from "../../contract/api.ts";
import { lazy } from "../ui/lazy.tsx";
import { Failed, Loading } from "../ui/States.tsx";
import { DrawerHost } from "./drawers.tsx";
import { type LiveGame, liveGame } from "./live-game.ts";

const Ousted = lazy(async () => ({ default: (await import("../people/Ousted.tsx")).Ousted }));

export interface Table extends Game {
  readonly gm: boolean;
  readonly offline: boolean;
  readonly live: LiveGame;
}

export const TableContext = createContext<Table | null>(null);

/** Shows its children once the game has loaded, and keeps it current for them. */
export function TableProvider({ gameId, children }: { gameId: string; children: ReactNode }): ReactNode {
  const live = useMemo(() => liveGame(gameId), [gameId]);
  useEffect(() => live.connect(), [live]);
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

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("useTable needs a TableProvider");
  return table;
}
