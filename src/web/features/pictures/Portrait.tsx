import { ImagePlus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGame } from "../../client/table.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./Pictures.module.css";
import { type Holder, portraitUrl } from "./pictures.tsx";

export const PortraitDrawer = lazy(async () => (await import("./PortraitDrawer.tsx")).PortraitDrawer, ["pictures"]);

export function Portrait({ holder, editable }: { holder: Holder; editable: boolean }): ReactNode {
  const { t } = useTranslation();
  const url = useGame(({ view }) => portraitUrl(view, holder));
  if (!url && !editable) return null;
  return (
    <div className="row">
      {url && <img className={styles.portrait} src={url} alt={t("pictures.portraitOf", { name: holder.name })} />}
      {editable && (
        <DrawerButton
          look="quiet"
          icon={ImagePlus}
          opens={(onClose) => <PortraitDrawer holder={holder} onClose={onClose} />}
        >
          {t(url ? "pictures.changePortrait" : "pictures.addPortrait")}
        </DrawerButton>
      )}
    </div>
  );
}
