import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useFormat } from "../../ui/format.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Foreseen } from "../forms/Foreseen.tsx";
import { Pools } from "../game/Pools.tsx";
import { Claims } from "./Claims.tsx";
import { DamageTiles, EffortTiles } from "./EffortTiles.tsx";
import { type Forecast, takesDamageEffort } from "./forecast.ts";
import { usePriceText } from "./price-text.ts";
import { Standing } from "./Standing.tsx";
import type { Committing } from "./use-committing.ts";

interface CommitmentFieldsProps {
  readonly committing: Committing;
  /** Rarer fields, which go above the warning that a Pool would be emptied. */
  readonly children?: ReactNode;
}

/** Skills, assets and Effort for any roll, and what they come to. */
export function CommitmentFields({ committing, children }: CommitmentFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { roller, roll, picks, frame, chosen, refusal, warning } = committing;
  const choosesEffort = frame && !frame.surprised && refusal?.code !== "cannot-act";
  return (
    <>
      {!frame && <Foreseen refusal={refusal} />}
      {frame?.surprised ? (
        <Notice tone="waiting" icon={Zap}>
          {t("commitment.surprised")}
        </Notice>
      ) : (
        <Claims {...committing} />
      )}
      {chosen && <Standing {...chosen} />}
      {choosesEffort && <EffortTiles {...committing} />}
      {chosen && <AreaChances {...chosen} />}
      {choosesEffort && takesDamageEffort(roller, roll, picks.team) && <DamageTiles {...committing} />}
      {chosen && <Price {...chosen} />}
      {frame && refusal?.field !== "team" && <Foreseen refusal={refusal} />}
      <Pools sheet={roller.character.sheet} />
      {children}
      {warning}
    </>
  );
}

function AreaChances({ odds, foes }: Forecast): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (odds || foes.length === 0) return null;
  const chances = foes.map(({ name, chance, target }) =>
    t("commitment.area.foe", { name, chance: format.percent(chance), target }),
  );
  return <p className="soft">{t("commitment.area.all", { chances: format.list(chances) })}</p>;
}

function Price({ frame, plan: { assessment, side }, odds, cost }: Forecast): ReactNode {
  const { t } = useTranslation();
  const priceText = usePriceText();
  if (odds?.outcome === "impossible")
    return <p className="soft">{t(frame.kind === "craft" ? "refusals.hopeless-work" : "commitment.impossible")}</p>;
  const aside = side && side.cost > 0 ? side : null;
  const { effort, initial, ability } = assessment.price;
  const sentences = [
    (effort + initial + ability > 0 || (!aside && !frame.attack)) && priceText(assessment.price),
    aside && t("commitment.price.side", { cost: aside.cost, stat: t(`words.stat.${aside.stat}`) }),
    (cost > 0 || aside) && odds?.outcome !== "routine" && t("commitment.refund"),
  ];
  const text = sentences.filter(Boolean).join(" ");
  return text && <p className="soft">{text}</p>;
}
