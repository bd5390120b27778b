import { Ellipsis, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { useOpenDrawer } from "../../game/drawers.tsx";
import { useTable } from "../../game/table.tsx";
import { fightAt } from "../../gm/fight/roster.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./Desk.module.css";

const StartFightDrawer = lazy(async () => ({
  default: (await import("../../gm/fight/foes/FoesDrawers.tsx")).StartFightDrawer,
}));
const FightMenu = lazy(async () => ({ default: (await import("../../gm/fight/tools/FightMenu.tsx")).FightMenu }));
const CloseWindowDrawer = lazy(async () => ({
  default: (await import("../../gm/fight/tools/WindowDrawers.tsx")).CloseWindowDrawer,
}));

/** The foot of the GM's desk. */
export function FightButtons({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const fight = fightAt(useTable().view, scene.id);
  const menu = (): void => open((onClose) => <FightMenu scene={scene} onClose={onClose} />);
  return (
    <div className={styles.foot}>
      {!fight && (
        <Button icon={Swords} onClick={() => open((onClose) => <StartFightDrawer scene={scene} onClose={onClose} />)}>
          {t("gmFight.start.title")}
        </Button>
      )}
      {fight?.deadline === null && <Button onClick={menu}>{t("gmFight.menu")}</Button>}
      {typeof fight?.deadline === "number" && (
        <>
          <Button onClick={() => open((onClose) => <CloseWindowDrawer sceneId={scene.id} onClose={onClose} />)}>
            {t("gmFight.close.title")}
          </Button>
          <IconButton icon={Ellipsis} label={t("gmFight.menu")} onClick={menu} />
        </>
      )}
    </div>
  );
}
