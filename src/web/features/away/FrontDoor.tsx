import { ImagePlus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./Away.module.css";

const FrontDrawer = lazy(async () => (await import("./FrontDrawer.tsx")).FrontDrawer, ["away", "pictures"]);

/** The game's cover and premise. */
export function FrontDoor(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("header");
  const { premise, coverId } = view.header.front ?? {};
  if (!gm && !premise && !coverId) return null;
  return (
    <div className={styles.front}>
      {coverId && <img src={paths.picture(view.id, coverId)} alt="" />}
      {premise && <p>{premise}</p>}
      {gm && (
        <DrawerButton look="quiet" icon={ImagePlus} opens={(close) => <FrontDrawer onClose={close} />}>
          {t(premise || coverId ? "away.front.edit" : "away.front.add")}
        </DrawerButton>
      )}
    </div>
  );
}
