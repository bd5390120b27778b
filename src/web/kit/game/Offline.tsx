import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "../../app/Frame.module.css";

/** Says, above a screen, that what it shows may be out of date. */
export function WithOffline({ offline, children }: { offline: boolean; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.filled}>
      <div role="status">
        {offline && (
          <p className={styles.offline}>
            <WifiOff size={16} aria-hidden />
            {t("frame.offline")}
          </p>
        )}
      </div>
      <div className={styles.rest}>{children}</div>
    </div>
  );
}
