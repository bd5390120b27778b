import { useTranslation } from "react-i18next";
import { useTable } from "../../client/table.tsx";

/** Names a scene, or the game's log. */
export function useSceneName(): (sceneId: string) => string {
  const { t } = useTranslation();
  const { logId, scenes } = useTable().view;
  return (sceneId) =>
    sceneId === logId ? t("frame.log") : (scenes.find(({ id }) => id === sceneId)?.name ?? t("scene.unknown"));
}
