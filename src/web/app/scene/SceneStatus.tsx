import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { useTable } from "../../client/table.tsx";
import styles from "../../features/story/timeline/Scene.module.css";
import { useClockText } from "../../kit/game/clock.ts";
import { capital } from "../../ui/capital.ts";

/** Under a scene's name: "Asalto 2 · día 310, 21:00", and on a line of its own any terrain and gravity. */
export function SceneStatus({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const time = useClockText()(view.header.clock, "day");
  const fight = view.fights.find(({ id }) => id === scene.id);
  const around = [
    scene.gravity !== "normal" && t(`world.gravity.${scene.gravity}`),
    scene.terrain !== "normal" && t(`world.terrain.${scene.terrain}`),
  ].filter(Boolean);
  const rolling = fight?.round === 0 && fight.fighters.every(({ initiative }) => initiative === null);
  const round = fight && (rolling ? t("scene.initiative") : t("scene.round", { count: fight.round }));
  const parts = round ? [round, time] : [capital(time), scene.summary];
  return (
    <>
      {scene.hidden && (
        <span className={styles.hidden}>
          <EyeOff size={14} aria-hidden />
          {t("scene.hidden")}
        </span>
      )}
      {parts.filter(Boolean).join(" · ")}
      {around.length > 0 && <span className={styles.around}>{around.join(" · ")}</span>}
    </>
  );
}
