import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Forecast } from "../../../../forecast/index.ts";
import { useFormat } from "../../../ui/format.ts";
import styles from "./Forecast.module.css";
import { rangeText, shareText } from "./share-text.ts";

const EVENTS = ["won", "fallen", "dead", "unfinished"] as const;

/** The chance of each event under each tactic. */
export function Chances({ forecasts }: { forecasts: readonly Forecast[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const events = EVENTS.filter((event) => event !== "unfinished" || forecasts.some((each) => each[event].share > 0));
  return (
    <table className={styles.chances} aria-label={t("forecast.chances")}>
      <thead>
        <tr>
          <td />
          {forecasts.map(({ tactic }) => (
            <th key={tactic} scope="col">
              {t(`forecast.tactic.${tactic}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {events.map((event) => (
          <tr key={event} data-event={event}>
            <th scope="row">{t(`forecast.event.${event}`)}</th>
            {forecasts.map(({ tactic, [event]: chance }) => (
              <td key={tactic}>
                <b>{shareText(chance.share, format)}</b>{" "}
                <div className={styles.meter}>
                  <div style={{ width: `${100 * chance.share}%` }} />
                </div>
                <small>{rangeText(chance, format)}</small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
