import { type ReactNode, Suspense, useEffect, useMemo, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { useRoute } from "wouter";
import { useFollowDrafts } from "../client/drafts/use-follow.ts";
import { liveGame, type News } from "../client/live-game.ts";
import { queryClient } from "../client/query-client.ts";
import { TableContext, useTable } from "../client/table.tsx";
import { useVisit } from "../client/use-visit.ts";
import { WithOffline } from "../kit/site/Banners.tsx";
import { DrawerHost } from "../ui/Drawer.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Failed, Loading } from "../ui/States.tsx";
import { useWide } from "../ui/use-wide.ts";
import { Boundary } from "./Boundary.tsx";
import styles from "./Frame.module.css";
import { SceneScreen } from "./scene/SceneScreen.tsx";

const GamePages = lazy(
  async () => (await import("./GamePages.tsx")).GamePages,
  ["accounts", "away", "characters", "finding", "forms", "home", "items", "members", "pictures", "rules", "uses"],
);
const Sidebar = lazy(async () => (await import("../features/story/GameNav.tsx")).Sidebar);
const Desk = lazy(async () => (await import("./desk/Desk.tsx")).Desk);
const Ousted = lazy(async () => (await import("../features/members/Ousted.tsx")).Ousted, ["members"]);

/** A game's screens, between its navigation and its desk where there is room for them. */
export function GameFrame(): ReactNode {
  const { t } = useTranslation();
  const { view, live } = useTable("scenes");
  const offline = useSyncExternalStore(live.subscribe, () => live.state().offline);
  const wide = useWide();
  const sceneId = useRoute("/games/:gameId/scenes/:sceneId")[1]?.sceneId;
  return (
    <WithOffline offline={offline}>
      <div className={wide ? styles.wide : styles.columns}>
        {wide && (
          <div className={styles.navigation}>
            <Suspense>
              <Sidebar />
            </Suspense>
          </div>
        )}
        <div>
          <Boundary>{sceneId ? <SceneScreen key={sceneId} sceneId={sceneId} /> : <GamePages />}</Boundary>
        </div>
        {wide && (
          <aside className={styles.desk} aria-label={t("frame.desk")}>
            <Suspense>
              <Desk scene={view.scenes.find(({ id }) => id === sceneId)} />
            </Suspense>
          </aside>
        )}
      </div>
    </WithOffline>
  );
}

/** Shows its children once the game has loaded, and keeps it current for them. */
export function TableProvider({ gameId, children }: { gameId: string; children: ReactNode }): ReactNode {
  const live = useMemo(() => liveGame(gameId), [gameId]);
  useFollowDrafts(gameId, live);
  useVisit(gameId, live);
  useEffect(() => live.connect(), [live]);
  useEffect(() => live.subscribe((news) => news && forgetWithdrawn(gameId, news)), [live, gameId]);
  const { game, problem, lost } = useSyncExternalStore(live.subscribe, live.state);
  if (lost !== null) return <Ousted gameName={lost} />;
  if (!game) return problem ? <Failed problem={problem} /> : <Loading />;
  return (
    <TableContext value={live}>
      <DrawerHost>{children}</DrawerHost>
    </TableContext>
  );
}

/** What a list fetched earlier may hold words that this member can no longer read. */
function forgetWithdrawn(gameId: string, news: News): void {
  const edited = news !== "connected" && news.changed?.some(({ kind }) => kind === "post");
  if (news !== "connected" && !edited && !news.deleted && !news.pages && !news.scenes?.removed.length) return;
  for (const list of ["search", "search/world", "rolls", "pages"]) {
    queryClient.removeQueries({ queryKey: [list, gameId], type: "inactive" });
    void queryClient.invalidateQueries({ queryKey: [list, gameId] });
  }
}
