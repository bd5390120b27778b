import { type ReactNode, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { upgrade } from "../client/code.ts";
import { ReloadButton } from "../ui/States.tsx";
import styles from "./Frame.module.css";

/** Says that the server has a new version. The reader chooses when to reload, since they may be in the middle of something. */
export function Upgraded(): ReactNode {
  const { t } = useTranslation();
  const happened = useSyncExternalStore(upgrade.subscribe, upgrade.happened);
  return (
    <div aria-live="polite">
      {happened && (
        <p className={styles.offline}>
          {t("frame.upgraded")}
          <ReloadButton />
        </p>
      )}
    </div>
  );
}
