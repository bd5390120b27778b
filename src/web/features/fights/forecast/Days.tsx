import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { daysFor, paceOf } from "../../../../forecast/index.ts";
import { useWholeTable } from "../../../client/table.tsx";
import { useFormat } from "../../../ui/format.ts";
import styles from "./Forecast.module.css";
import { endedWithin } from "./figures.ts";

/** How long the fight will take to play. `counts` is by number of rounds. */
export function Days({ counts, sceneId }: { counts: readonly number[]; sceneId: string }): ReactNode {
  const { t } = useTranslation();
  const { duration } = useFormat();
  const { view } = useWholeTable();
  if (counts.length === 0) return null;
  const { hours, measured } = paceOf(view);
  const within = (share: number): string =>
    t("forecast.days.count", { count: Math.max(1, Math.ceil(daysFor(view, sceneId, endedWithin(counts, share)))) });
  const round = duration(hours * 3_600_000);
  return (
    <section className={styles.part}>
      <h3>{t("forecast.days.title")}</h3>
      <p>{t("forecast.days.usual", { half: within(0.5), most: within(0.9) })}</p>
      <p className="soft">
        {measured > 0
          ? t("forecast.days.measured", { count: measured, round })
          : t("forecast.days.unmeasured", { round })}
      </p>
    </section>
  );
}
