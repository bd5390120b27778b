import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../contract/characters/sheet.ts";
import { STATS, type Stat } from "../../../rules/index.ts";
import styles from "./Pools.module.css";

/** How full something is, in a stat's colour. The figures go beside it. */
export function Bar({ stat, now, max }: { stat: Stat; now: number; max: number }): ReactNode {
  return (
    <div className={styles.bar}>
      <div style={{ width: `${(100 * now) / max}%`, background: `var(--${stat})` }} />
    </div>
  );
}

interface PoolsProps {
  readonly sheet: Pick<Sheet, "pools" | "maxPools">;
  /** Shown under each Pool. */
  readonly edge?: Sheet["edge"];
}

export function Pools({ sheet: { pools, maxPools }, edge }: PoolsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.pools}>
      {STATS.map((stat) => (
        <div key={stat} className={styles.pool}>
          <p>
            {t(`words.stat.${stat}`)}{" "}
            <b>
              {pools[stat]}/{maxPools[stat]}
            </b>
          </p>
          <Bar stat={stat} now={pools[stat]} max={maxPools[stat]} />
          {edge && (
            <p>
              {t("words.edge")} <span className="visually-hidden">{t(`words.stat.${stat}`)}</span>
              <b>{edge[stat]}</b>
            </p>
          )}
        </div>
      ))}
    </div>
  );
}
