import { type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { useRoute } from "wouter";
import { useTable } from "../client/table.tsx";
import { WithOffline } from "../kit/game/Offline.tsx";
import { lazy } from "../ui/lazy.tsx";
import { useWide } from "../ui/use-wide.ts";
import { Boundary } from "./Boundary.tsx";
import styles from "./Frame.module.css";
import { SceneScreen } from "./scene/SceneScreen.tsx";

const GamePages = lazy(async () => ({ default: (await import("./GamePages.tsx")).GamePages }));
const Sidebar = lazy(async () => ({ default: (await import("../features/story/GameNav.tsx")).Sidebar }));
const Desk = lazy(async () => ({ default: (await import("./desk/Desk.tsx")).Desk }));

/** A game's screens, between its navigation and its desk where there is room for them. */
export function GameFrame(): ReactNode {
  const { t } = useTranslation();
  const { view, offline } = useTable();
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
