import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { CircleAlert, Hourglass, Info, Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import {
  FIGHTS,
  type Forecast,
  type Joining,
  type Lineup,
  type Loss,
  lineUp,
  ROUND_LIMIT,
  TACTICS,
  type Tactic,
} from "../../../../forecast/index.ts";
import { STATS, totalOf } from "../../../../rules/index.ts";
import { useWholeTable } from "../../../client/table.tsx";
import type { SceneForm } from "../../../kit/forms/CommandDrawer.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { Drawer } from "../../../ui/Drawer.tsx";
import { useFormat } from "../../../ui/format.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { Empty } from "../../../ui/States.tsx";
import { Days } from "./Days.tsx";
import styles from "./Forecast.module.css";
import { barsOf, endedWithin, rangeText, shareText } from "./figures.ts";

/** How the scene's fight is likely to go, with those who are `joining` it. It follows the game while it is open. */
export function ForecastDrawer({
  scene,
  joining,
  onClose,
}: Pick<SceneForm, "onClose"> & { scene: Pick<SceneForm["scene"], "id">; joining?: Joining }): ReactNode {
  const { t } = useTranslation();
  const { list } = useFormat();
  const lineup = lineUp(useWholeTable().view, scene.id, joining);
  const { party, foes } = lineup;
  const friends = (["companions", "allies"] as const).filter((side) => lineup[side].length > 0);
  const sides = t("forecast.sides", {
    party: list([
      t("forecast.party", { count: party.length }),
      ...friends.map((side) => t(`forecast.${side}`, { count: lineup[side].length })),
    ]),
    foes: t("forecast.foes", { count: foes.length }),
  });
  const ready = party.length > 0 && foes.length > 0;
  return (
    <Drawer title={t("forecast.title")} subtitle={ready && sides} onClose={onClose}>
      {ready ? (
        <Results lineup={lineup} />
      ) : (
        <Empty icon={Swords} title={t("forecast.nobody")} text={t("forecast.nobodyText")} />
      )}
    </Drawer>
  );
}

function Results({ lineup }: { lineup: Lineup }): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormat();
  const { data: forecasts, isError, refetch } = useForecasts(lineup);
  const [tactic, setTactic] = useState<Tactic>("thrifty");
  const fights = number(FIGHTS);
  if (isError)
    return (
      <Notice tone="waiting" icon={CircleAlert}>
        <p>{t("forecast.failed")}</p>
        <Button onClick={() => void refetch()}>{t("common.retry")}</Button>
      </Notice>
    );
  const chosen = forecasts?.find((each) => each.tactic === tactic);
  if (!forecasts || !chosen)
    return (
      <div className={styles.playing}>
        <Notice icon={Hourglass}>{t("forecast.playing", { fights })}</Notice>
      </div>
    );
  return (
    <>
      <Chances forecasts={forecasts} />
      <p className="soft">
        {t("forecast.margins", { fights })}{" "}
        {forecasts.some(({ unfinished }) => unfinished.share > 0) && t("forecast.cutOff", { limit: ROUND_LIMIT })}
      </p>
      <Choice
        name="tactic"
        label={t("forecast.inDetail")}
        hint={t(`forecast.how.${tactic}`)}
        eyebrow
        options={TACTICS.map((value) => ({ value, label: t(`forecast.tactic.${value}`) }))}
        value={tactic}
        onChange={setTactic}
      />
      <Days counts={chosen.rounds} sceneId={lineup.sceneId} />
      <RoundsChart counts={chosen.rounds} />
      <Losses losses={chosen.losses} />
      <Friends friends={chosen.friends} />
      <Notice icon={Info}>
        <p>{t("forecast.assumes")}</p>
        <p>{t("forecast.leavesOut")}</p>
      </Notice>
    </>
  );
}

/** Each tactic's forecast, from a worker that is stopped as soon as the fight changes or nobody is waiting. */
function useForecasts(lineup: Lineup): UseQueryResult<Forecast[]> {
  return useQuery({
    queryKey: ["forecast", lineup],
    queryFn: ({ signal }) => inWorker(lineup, signal),
    staleTime: "static",
    retry: false,
  });
}

function inWorker(lineup: Lineup, signal: AbortSignal): Promise<Forecast[]> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<Forecast[]>((resolve, reject) => {
    worker.addEventListener("message", ({ data }) => resolve(data));
    worker.addEventListener("error", reject);
    signal.addEventListener("abort", reject);
    worker.postMessage(lineup);
  }).finally(() => worker.terminate());
}

const EVENTS = ["won", "fallen", "dead", "unfinished"] as const;

/** The chance of each event under each tactic. */
function Chances({ forecasts }: { forecasts: readonly Forecast[] }): ReactNode {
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

/** The Pool points that each PC can expect to lose, out of those that they have. */
function Losses({ losses }: { losses: readonly Loss[] }): ReactNode {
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

/** Each companion's and ally's chance of falling. */
function Friends({ friends }: Pick<Forecast, "friends">): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (friends.length === 0) return null;
  return (
    <section className={styles.part}>
      <h3>{t("forecast.friends.title")}</h3>
      <ul className={styles.losses} aria-label={t("forecast.friends.title")}>
        {friends.map(({ id, name, falls }) => (
          <li key={id} className={styles.loser}>
            <b>{name}</b> <span>{t("forecast.friends.falls", { share: shareText(falls.share, format) })}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A histogram that is also a list, so that a screen reader hears each bar. */
function RoundsChart({ counts }: { counts: readonly number[] }): ReactNode {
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
