import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Loss } from "../../../../forecast/index.ts";
import { STATS, totalOf } from "../../../../rules/index.ts";
import { useFormat } from "../../../ui/format.ts";
import styles from "./Forecast.module.css";

/** The Pool points that each PC can expect to lose, out of those that they have. */
export function Losses({ losses }: { losses: readonly Loss[] }): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormat();
  const tenths = (value: number, round = Math.round): string => number(round(10 * value) / 10);
  return (
    <section className={styles.part}>
      <h3>{t("forecast.losses.title")}</h3>
      <p className="soft">{t("forecast.losses.detail")}</p>
      <ul className={styles.losses} aria-label={t("forecast.losses.title")}>
        {losses.map(({ characterId, name, pools, lost, total }) => (
          <li key={characterId}>
            <p className={styles.loser}>
              <b>{name}</b>{" "}
              <span>
                <b>{tenths(total.mean)}</b>{" "}
                <small>
                  {t("forecast.losses.of", { margin: tenths(total.margin, Math.ceil), points: totalOf(pools) })}
                </small>
              </span>
            </p>
            <div className={styles.meter}>
              {STATS.map((stat) => (
                <div
                  key={stat}
                  style={{ width: `${(100 * lost[stat]) / (totalOf(pools) || 1)}%`, background: `var(--${stat})` }}
                />
              ))}
            </div>
            <p className="row">
              {STATS.map((stat) => (
                <small key={stat} style={{ color: `var(--${stat})` }}>
                  {t(`words.stat.${stat}`)} {tenths(lost[stat])}{" "}
                </small>
              ))}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
