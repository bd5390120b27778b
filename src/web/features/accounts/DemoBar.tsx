import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSession, useSessionChange } from "../../client/session.ts";
import { Problems } from "../../ui/ProblemText.tsx";
import styles from "./DemoBar.module.css";

/** In the demo, one person plays every seat. */
export function DemoBar(): ReactNode {
  const { t } = useTranslation();
  const session = useSession().data;
  const { change, problems } = useSessionChange();
  if (!session?.seats.length) return null;
  return (
    <aside className={styles.bar} aria-label={t("frame.demo")}>
      <b>{t("frame.demo")}</b>
      <label>
        {t("frame.seat")}
        <select
          value={session.account?.id ?? ""}
          onChange={({ target }) => change("POST", "/demo/seat", { accountId: target.value })}
        >
          {!session.account && <option value="">—</option>}
          {session.seats.map(({ accountId, name, gm }) => (
            <option key={accountId} value={accountId}>
              {gm ? t("words.gm") : name}
            </option>
          ))}
        </select>
      </label>
      <Problems problems={problems} />
    </aside>
  );
}
