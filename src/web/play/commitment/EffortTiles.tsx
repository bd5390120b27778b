import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Refusal } from "../../../contract/refusals.ts";
import type { Stat } from "../../../rules/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { useFormat } from "../../ui/format.ts";
import styles from "./EffortTiles.module.css";
import type { Forecast } from "./forecast.ts";

interface EffortTilesProps {
  readonly levels: readonly (Forecast | Refusal)[];
  readonly stat: Stat;
  readonly value: number;
  readonly onChange: (effort: number) => void;
}

/** A level that would be refused can still be picked, and the form then says why it will not do. */
export function EffortTiles({ levels, stat, value, onChange }: EffortTilesProps): ReactNode {
  const { t } = useTranslation();
  const options = levels.map((level, count) => ({
    value: count,
    label: (
      <span className={styles.tile}>
        <span>{t("commitment.levels", { count })}</span>{" "}
        {"code" in level ? (
          <small>{t(level.code === "retry-needs-effort" ? "commitment.noRetry" : "commitment.tooDear")}</small>
        ) : (
          <Figures forecast={level} stat={stat} />
        )}
      </span>
    ),
  }));
  return (
    <div className={levels.length > 2 ? styles.many : undefined}>
      <Choice
        name="commitment.effort"
        label={t("words.effort")}
        eyebrow
        size={levels.length === 4 ? "wide" : undefined}
        options={options}
        value={value}
        onChange={onChange}
      />
    </div>
  );
}

function Figures({ forecast: { plan, odds, cost }, stat }: { forecast: Forecast; stat: Stat }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const price = <span>{t("play.points", { count: cost, stat: t(`words.stat.${stat}`) })}</span>;
  if (odds?.outcome === "roll") {
    return (
      <>
        <b className={styles.chance}>{format.percent(odds.chance)}</b>{" "}
        <small>
          <span>{t("commitment.target", { target: odds.target })}</span>
          <span className={styles.dot}> · </span>
          {price}
        </small>
      </>
    );
  }
  const { steps } = plan.assessment;
  return (
    <>
      <b>
        {odds
          ? t(`words.outcome.${odds.outcome}`)
          : t("commitment.steps", { count: Math.abs(steps), steps: format.signed(steps) })}
      </b>{" "}
      <small>{price}</small>
    </>
  );
}
