import { type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { useRoute } from "wouter";
import { useTable } from "../game/table.tsx";
import { SceneScreen } from "../scene/SceneScreen.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Boundary } from "./Boundary.tsx";
import styles from "./Frame.module.css";
import { WithOffline } from "./Offline.tsx";
import { useWide } from "./use-wide.ts";

const GamePages = lazy(async () => ({ default: (await import("./GamePages.tsx")).GamePages }));
const Sidebar = lazy(async () => ({ default: (await import("./GameNav.tsx")).Sidebar }));
const Desk = lazy(async () => ({ default: (await import("../play/Desk.tsx")).Desk }));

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
