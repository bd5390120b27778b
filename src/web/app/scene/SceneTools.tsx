import { BookOpenText, ScrollText, Settings2, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { myCharacters } from "../../client/people.ts";
import { useGame, useTable } from "../../client/table.tsx";
import { Pinned } from "../../features/story/posts/Pinned.tsx";
import styles from "../../features/story/timeline/Scene.module.css";
import { Drawer, DrawerIconButton, useCloseOnLink } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { useWide } from "../../ui/use-wide.ts";

const CharacterDrawer = lazy(
  async () => (await import("../../features/characters/CharacterDrawer.tsx")).CharacterDrawer,
  ["characters", "forms", "items", "uses"],
);
const Desk = lazy(async () => (await import("../desk/Desk.tsx")).Desk);
const FollowScene = lazy(async () => (await import("../../features/alerts/Following.tsx")).FollowScene, ["told"]);
const ReadingDrawer = lazy(
  async () => (await import("../../features/story/folds/ReadingChoice.tsx")).ReadingDrawer,
  ["story"],
);
const SceneDrawer = lazy(
  async () => (await import("../../features/story/SceneDrawer.tsx")).SceneDrawer,
  ["forms", "story", "world"],
);

export function SceneTools({ scene }: { scene: SceneView | undefined }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("characters", "decisions");
  const wide = useWide();
  const owed = view.decisions.filter(({ mine }) => mine).length;
  const own = myCharacters(view, scene)[0] ?? view.characters.find(({ memberId }) => memberId === view.me.id);
  return (
    <>
      {scene && <Pinned sceneId={scene.id} />}
      {scene && (
        <DrawerIconButton
          icon={BookOpenText}
          label={t("scene.reading")}
          opens={(onClose) => (
            <ReadingDrawer onClose={onClose}>
              <FollowScene sceneId={scene.id} />
            </ReadingDrawer>
          )}
        />
      )}
      {!wide && (
        <div className={styles.tool}>
          <DrawerIconButton
            icon={Users}
            label={owed > 0 ? t("scene.deskOwed", { count: owed }) : t("scene.desk")}
            opens={(onClose) => <DeskDrawer sceneId={scene?.id} onClose={onClose} />}
          />
          {owed > 0 && (
            <span className={styles.count} aria-hidden>
              {owed}
            </span>
          )}
        </div>
      )}
      {own && !gm && (
        <DrawerIconButton
          icon={ScrollText}
          label={t("scene.mySheet")}
          opens={(onClose) => <CharacterDrawer characterId={own.id} onClose={onClose} />}
        />
      )}
      {scene && gm && (
        <DrawerIconButton
          icon={Settings2}
          label={t("scene.settings")}
          opens={(onClose) => <SceneDrawer scene={scene} onClose={onClose} />}
        />
      )}
    </>
  );
}

function DeskDrawer({ sceneId, onClose }: { sceneId: string | undefined; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const scene = useGame(({ view }) => view.scenes.find(({ id }) => id === sceneId));
  useCloseOnLink(onClose);
  return (
    <Drawer title={t("scene.desk")} onClose={onClose}>
      <Desk scene={scene} />
    </Drawer>
  );
}
