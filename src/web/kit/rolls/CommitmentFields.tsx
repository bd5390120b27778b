import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { figured } from "../../../referee/effects/figures.ts";
import { useFormat } from "../../ui/format.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Foreseen } from "../forms/acting.tsx";
import { Pools } from "../game/Pools.tsx";
import { Claims } from "./Claims.tsx";
import { Counted } from "./Counted.tsx";
import { EffortTiles } from "./EffortTiles.tsx";
import { Moves, OtherMoves } from "./Moves.tsx";
import type { RollPreview } from "./preview.ts";
import { usePriceText } from "./price-text.ts";
import { Circumstances } from "./Ticks.tsx";
import type { Committing } from "./use-committing.ts";

interface CommitmentFieldsProps {
  readonly committing: Committing;
  /** Rarer fields, which go above the warning that a Pool would be emptied. */
  readonly children?: ReactNode;
}

/** Moves, skills, assets and Effort for any roll, and what they come to. */
export function CommitmentFields({ committing, children }: CommitmentFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { roller, roll, frame, chosen, refusal, warning } = committing;
  const choosesEffort = frame && !frame.surprised && refusal?.code !== "cannot-act";
  const claims = !frame?.surprised && <Claims {...committing} />;
  // The rolls of a fight seldom take more than is found for them, so there Effort comes first.
  const open = roll.kind === "task" || roll.kind === "craft" || roll.kind === "first-aid";
  return (
    <>
      {!frame && <Foreseen refusal={refusal} />}
      {frame?.surprised && (
        <Notice tone="waiting" icon={Zap}>
          {t("commitment.surprised")}
        </Notice>
      )}
      <Moves {...committing} />
      <Counted {...committing} />
      {!frame?.surprised && <Circumstances {...committing} />}
      {open && claims}
      {choosesEffort && <EffortTiles {...committing} />}
      {chosen && <AreaChances {...chosen} />}
      {chosen && <Price {...chosen} />}
      {frame && refusal?.field !== "team" && <Foreseen refusal={refusal} />}
      <Pools sheet={figured(roller.character)} />
      {!open && claims}
      <div>
        <OtherMoves {...committing} />
        {children}
      </div>
      {warning}
    </>
  );
}

function AreaChances({ odds, foes }: RollPreview): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (odds || foes.length === 0) return null;
  const chances = foes.map(({ name, chance, target }) =>
    t("commitment.area.foe", { name, chance: format.percent(chance), target }),
  );
  return <p className="soft">{t("commitment.area.all", { chances: format.list(chances) })}</p>;
}

function Price({ frame, plan: { assessment, sides }, odds, cost }: RollPreview): ReactNode {
  const { t } = useTranslation();
  const priceText = usePriceText();
  if (odds?.outcome === "impossible")
    return <p className="soft">{t(frame.kind === "craft" ? "commitment.hopelessWork" : "commitment.impossible")}</p>;
  const asides = sides.filter((side) => side.cost > 0);
  const { effort, initial, ability } = assessment.price;
  const sentences = [
    (effort + initial + ability > 0 || (asides.length === 0 && !frame.attack)) && priceText(assessment.price),
    ...asides.map((side) => t("commitment.price.side", { cost: side.cost, stat: t(`words.stat.${side.stat}`) })),
    (cost > 0 || asides.length > 0) && odds?.outcome !== "routine" && t("commitment.refund"),
  ];
  const text = sentences.filter(Boolean).join(" ");
  return text && <p className="soft">{text}</p>;
}
