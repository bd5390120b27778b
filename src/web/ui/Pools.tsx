import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../contract/sheet.ts";
import { STATS } from "../../rules/index.ts";
import styles from "./Pools.module.css";

export function Pools({ sheet: { pools, maxPools } }: { sheet: Pick<Sheet, "pools" | "maxPools"> }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="columns">
      {STATS.map((stat) => (
        <div key={stat} className={styles.pool}>
          <p>
            {t(`words.stat.${stat}`)}{" "}
            <b>
              {pools[stat]}/{maxPools[stat]}
            </b>
          </p>
          <div className={styles.bar}>
            <div style={{ width: `${(100 * pools[stat]) / maxPools[stat]}%`, background: `var(--${stat})` }} />
          </div>
        </div>
      ))}
    </div>
  );
}
