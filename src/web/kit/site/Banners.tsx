import { WifiOff } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { upgrade } from "../../client/code.ts";
import { ReloadButton } from "../../ui/States.tsx";
import styles from "./Banners.module.css";

/** Says, above a screen, that what it shows may be out of date. */
export function WithOffline({ offline, children }: { offline: boolean; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.filled}>
      <div role="status">
        {offline && (
          <p className={styles.banner}>
            <WifiOff size={16} aria-hidden />
            {t("frame.offline")}
          </p>
        )}
      </div>
      <div className={styles.rest}>{children}</div>
    </div>
  );
}

/** Says that the server has a new version. The reader chooses when to reload, since they may be in the middle of something. */
export function Upgraded(): ReactNode {
  const { t } = useTranslation();
  const happened = useSyncExternalStore(upgrade.subscribe, upgrade.happened);
  return (
    <div aria-live="polite">
      {happened && (
        <p className={styles.banner}>
          {t("frame.upgraded")}
          <ReloadButton />
        </p>
      )}
    </div>
  );
}
