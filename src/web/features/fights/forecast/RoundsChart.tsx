import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { FIGHTS } from "../../../../forecast/index.ts";
import { useFormat } from "../../../ui/format.ts";
import styles from "./Forecast.module.css";
import { barsOf, endedWithin, shareText } from "./figures.ts";

/** A histogram that is also a list, so that a screen reader hears each bar. */
export function RoundsChart({ counts }: { counts: readonly number[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const bars = barsOf(counts);
  if (bars.length === 0) return null;
  const tallest = Math.max(...bars.map(({ count }) => count));
  return (
    <section className={styles.part}>
      <h3>{t("forecast.rounds.title")}</h3>
      <p className="soft">
        {t("forecast.rounds.usual", { count: endedWithin(counts, 0.5), most: endedWithin(counts, 0.9) })}
      </p>
      <ol className={styles.chart} aria-label={t("forecast.rounds.title")}>
        {bars.map(({ from, to, count }) => {
          const rounds = from === to ? String(from) : `${from}–${to}`;
          const share = shareText(count / FIGHTS, format);
          return (
            <li key={from}>
              <span className="visually-hidden">{t("forecast.rounds.bar", { count: to, rounds, share })}</span>
              <small aria-hidden>{share}</small>
              <div style={{ height: `${(5 * count) / tallest}rem` }} />
              <b aria-hidden>{rounds}</b>
            </li>
          );
        })}
      </ol>
      {bars[0]?.from === 0 && <p className="soft">{t("forecast.rounds.none")}</p>}
    </section>
  );
}
