import { Ellipsis, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { fightAt } from "../../../referee/fights/combatants.ts";
import { useGame } from "../../client/table.tsx";
import { FightMenu } from "../../features/fights/GmFightBar.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { DrawerButton, useOpenDrawer } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./Desk.module.css";

const StartFightDrawer = lazy(
  async () => (await import("../../features/fights/foes/StartFightDrawer.tsx")).StartFightDrawer,
  ["creatures", "forecast", "forms", "gmFight"],
);
const CloseWindowDrawer = lazy(
  async () => (await import("../../features/fights/rulings/WindowDrawers.tsx")).CloseWindowDrawer,
  ["absence", "gmFight", "world"],
);

/** The foot of the GM's desk. */
export function FightButtons({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const fight = useGame(({ view }) => fightAt(view, scene.id));
  const menu = (): void => open((onClose) => <FightMenu scene={scene} onClose={onClose} />);
  return (
    <div className={styles.foot}>
      {!fight && (
        <DrawerButton icon={Swords} opens={(onClose) => <StartFightDrawer scene={scene} onClose={onClose} />}>
          {t("desk.fight.start")}
        </DrawerButton>
      )}
      {fight?.deadline === null && <Button onClick={menu}>{t("desk.fight.menu")}</Button>}
      {typeof fight?.deadline === "number" && (
        <>
          <DrawerButton opens={(onClose) => <CloseWindowDrawer sceneId={scene.id} onClose={onClose} />}>
            {t("desk.fight.close")}
          </DrawerButton>
          <IconButton icon={Ellipsis} label={t("desk.fight.menu")} onClick={menu} />
        </>
      )}
    </div>
  );
}
