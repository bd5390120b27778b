import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { figured } from "../../../referee/effects/figures.ts";
import { circumstanceModifiers } from "../../../referee/effects/shorthand.ts";
import { Choice } from "../../ui/Choice.tsx";
import { useFormat } from "../../ui/format.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Steps } from "../entries/Steps.tsx";
import { useWording } from "../entries/wording.ts";
import { useModifierText, weightSteps } from "../entries/working.ts";
import { Foreseen } from "../forms/acting.tsx";
import { Pools } from "../game/Pools.tsx";
import { RuleChip } from "../rules/RuleChip.tsx";
import { Claims } from "./Claims.tsx";
import styles from "./EffortTiles.module.css";
import { withEffort } from "./picks.ts";
import { previewRoll, type RollPreview, takesDamageEffort } from "./preview.ts";
import { usePriceText } from "./price-text.ts";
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
      {chosen && <GivenModifiers {...chosen} />}
      {choosesEffort && <EffortTiles {...committing} />}
      {chosen && <AreaChances {...chosen} />}
      {choosesEffort && takesDamageEffort(roller, roll, picks.team) && <DamageTiles {...committing} />}
      {chosen && <Price {...chosen} />}
      {frame && refusal?.field !== "team" && <Foreseen refusal={refusal} />}
      <Pools sheet={figured(roller.character)} />
      {children}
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
  const aside = asides.length > 0;
  const { effort, initial, ability } = assessment.price;
  const sentences = [
    (effort + initial + ability > 0 || (!aside && !frame.attack)) && priceText(assessment.price),
    ...asides.map((side) => t("commitment.price.side", { cost: side.cost, stat: t(`words.stat.${side.stat}`) })),
    (cost > 0 || aside) && odds?.outcome !== "routine" && t("commitment.refund"),
  ];
  const text = sentences.filter(Boolean).join(" ");
  return text && <p className="soft">{text}</p>;
}

const CAPS = ["task.skill", "task.asset", "roll.bonus-asset"] as const;
const CAP_TEXT = { "task.skill": "skills", "task.asset": "assets", "roll.bonus-asset": "bonuses" } as const;

/** What counts without the player's choosing it, and the caps that were reached. */
function GivenModifiers({ frame, plan }: RollPreview): ReactNode {
  const { t } = useTranslation();
  const modifierText = useModifierText();
  const wording = useWording();
  const given = [
    ...circumstanceModifiers(frame.terms, false),
    ...(frame.surprised ? plan.claims : []),
    ...plan.standing,
  ].filter(({ amount }) => amount !== 0);
  const caps = CAPS.filter((cap) => plan.assessment.modifiers.some(({ limitedBy }) => limitedBy === cap));
  const weight = frame.attack ? weightSteps(frame.attack, wording) : [];
  if (given.length + weight.length + caps.length === 0) return null;
  return (
    <div className="row">
      {given.length + weight.length > 0 && <span className="soft">{t("commitment.standing")}</span>}
      {given.map((modifier, index) => (
        <RuleChip key={index} rule={modifier.suppressedBy ?? modifier.rule}>
          {modifier.suppressedBy ? (
            <span>
              <s>{modifierText(modifier)}</s> · {t("commitment.suppressed")}
            </span>
          ) : (
            modifierText(modifier)
          )}
        </RuleChip>
      ))}
      <Steps steps={weight} />
      {caps.map((cap) => (
        <RuleChip key={cap} rule={cap} tone="waiting">
          {t(`commitment.cap.${CAP_TEXT[cap]}`)}
        </RuleChip>
      ))}
    </div>
  );
}

/** task.effort */
function EffortTiles(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const label = t(committing.roll.kind === "attack" ? "commitment.effortToHit" : "words.effort");
  return <Tiles {...committing} use="effort" name="commitment.effort" label={label} figures={Chances} />;
}

/** fight.effort-damage */
function DamageTiles(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const label = t("commitment.effortOnDamage");
  return <Tiles {...committing} use="damageEffort" name="attack.damageEffort" label={label} figures={Damage} />;
}

interface TilesProps extends Committing {
  readonly use: "effort" | "damageEffort";
  readonly name: string;
  readonly label: string;
  readonly figures: (preview: RollPreview) => ReactNode;
}

/** A level that would be refused can still be picked, and the form then says why it will not do. */
function Tiles({ roller, roll, picks, setPicks, use, name, label, figures: Figures }: TilesProps): ReactNode {
  const { t } = useTranslation();
  const limit = roller.character.sheet.effort;
  const options = Array.from({ length: limit + 1 }, (_, count) => {
    const level = previewRoll(roller, roll, withEffort(picks, use, count, limit));
    const code = "code" in level ? level.code : null;
    return {
      value: count,
      label: (
        <span className={styles.tile}>
          <span className={use === "damageEffort" && !code ? "visually-hidden" : undefined}>
            {t("commitment.levels", { count })}
          </span>{" "}
          {!("code" in level) && <Figures {...level} />}
          {(code === "retry-needs-effort" || code === "pool-too-low") && (
            <small>{t(code === "pool-too-low" ? "commitment.tooDear" : "commitment.noRetry")}</small>
          )}
        </span>
      ),
    };
  });
  return (
    <div className={options.length > 2 ? styles.many : undefined}>
      <Choice
        name={name}
        label={label}
        eyebrow
        size={options.length === 4 ? "wide" : undefined}
        options={options}
        value={Math.min(picks[use], limit)}
        onChange={(levels) => setPicks(withEffort(picks, use, levels, limit))}
      />
    </div>
  );
}

function Chances(level: RollPreview): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { plan, odds } = level;
  if (odds?.outcome === "roll") {
    return (
      <>
        <b className={styles.chance}>{format.percent(odds.chance)}</b>{" "}
        <small>
          <span>{t("commitment.target", { target: odds.target })}</span>
          <span className={styles.dot}> · </span>
          <Cost {...level} />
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
      <small>
        <Cost {...level} />
      </small>
    </>
  );
}

function Damage(level: RollPreview): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <b>{t("forms.damage", { damage: level.damage })}</b>{" "}
      <small>
        <Cost {...level} />
      </small>
    </>
  );
}

function Cost({ frame, cost }: RollPreview): ReactNode {
  const { t } = useTranslation();
  // Work takes materials and time, so it is never free.
  if (cost === 0 && frame.kind === "craft") return <span>{t("commitment.noPoints")}</span>;
  return <span>{t("forms.points", { count: cost, stat: t(`words.stat.${frame.terms.stat}`) })}</span>;
}
