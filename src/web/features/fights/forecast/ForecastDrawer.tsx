import { CircleAlert, Hourglass, Info, Swords } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import {
  FIGHTS,
  type Joining,
  type Lineup,
  lineUp,
  ROUND_LIMIT,
  TACTICS,
  type Tactic,
} from "../../../../forecast/index.ts";
import { useTable } from "../../../client/table.tsx";
import type { SceneForm } from "../../../kit/forms/scene-form.ts";
import { Button } from "../../../ui/Button.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { Drawer } from "../../../ui/Drawer.tsx";
import { useFormat } from "../../../ui/format.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { Empty } from "../../../ui/States.tsx";
import { Chances } from "./Chances.tsx";
import styles from "./Forecast.module.css";
import { Losses } from "./Losses.tsx";
import { RoundsChart } from "./RoundsChart.tsx";
import { useForecasts } from "./use-forecasts.ts";

/** How the scene's fight is likely to go, with those who are `joining` it. It follows the game while it is open. */
export function ForecastDrawer({ scene, joining, onClose }: SceneForm & { joining?: Joining }): ReactNode {
  const { t } = useTranslation();
  const lineup = lineUp(useTable().view, scene.id, joining);
  const { party, foes } = lineup;
  const sides = t("forecast.sides", {
    party: t("forecast.party", { count: party.length }),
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
      <RoundsChart counts={chosen.rounds} />
      <Losses losses={chosen.losses} />
      <Notice icon={Info}>
        <p>{t("forecast.assumes")}</p>
        <p>{t("forecast.leavesOut")}</p>
      </Notice>
    </>
  );
}
