import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Refusal } from "../../../contract/common/refusals.ts";
import { Choice } from "../../ui/Choice.tsx";
import { useFormat } from "../../ui/format.ts";
import styles from "./EffortTiles.module.css";
import { withEffort } from "./picks.ts";
import { previewRoll, type RollPreview, takesDamageEffort } from "./preview.ts";
import type { Committing } from "./use-committing.ts";

/** task.effort, fight.effort-damage */
export function EffortTiles(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const { roller, roll, picks } = committing;
  const harms = takesDamageEffort(roller, roll, picks.team);
  if (harms && roller.character.sheet.effort === 1) return <OneLevel {...committing} />;
  const label = t(roll.kind === "attack" ? "commitment.effortToHit" : "words.effort");
  return (
    <>
      <Tiles {...committing} use="effort" name="commitment.effort" label={label} figures={Chances} />
      {harms && (
        <Tiles
          {...committing}
          use="damageEffort"
          name="attack.damageEffort"
          label={t("commitment.effortOnDamage")}
          figures={Damage}
        />
      )}
    </>
  );
}

const USES = {
  none: { effort: 0, damageEffort: 0 },
  hit: { effort: 1, damageEffort: 0 },
  damage: { effort: 0, damageEffort: 1 },
} as const;

/** A single level goes to one use or the other, so one row holds every choice. */
function OneLevel({ roller, roll, picks, setPicks }: Committing): ReactNode {
  const { t } = useTranslation();
  // The other tiles show no steps to compare with, so this one says what the level itself changes.
  const plain = previewRoll(roller, roll, { ...picks, ...USES.none });
  const from = "code" in plain ? 0 : plain.plan.assessment.steps;
  const options = (["none", "hit", "damage"] as const).map((use) => {
    const level = previewRoll(roller, roll, { ...picks, ...USES[use] });
    return {
      value: use,
      label: (
        <span className={styles.tile}>
          <span>{t(`commitment.effortFor.${use}`)}</span>{" "}
          {"code" in level ? (
            <Refused {...level} />
          ) : use === "hit" ? (
            <Chances {...level} from={from} />
          ) : (
            <Damage {...level} withChance={use === "none"} />
          )}
        </span>
      ),
    };
  });
  return (
    <div className={styles.many}>
      <Choice
        name="commitment.effort"
        label={t("words.effort")}
        eyebrow
        options={options}
        value={picks.effort > 0 ? "hit" : picks.damageEffort > 0 ? "damage" : "none"}
        onChange={(use) => setPicks({ ...picks, ...USES[use] })}
      />
    </div>
  );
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
          {"code" in level ? <Refused {...level} /> : <Figures {...level} />}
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

function Refused({ code }: Refusal): ReactNode {
  const { t } = useTranslation();
  if (code !== "retry-needs-effort" && code !== "pool-too-low") return null;
  return <small>{t(code === "pool-too-low" ? "commitment.tooDear" : "commitment.noRetry")}</small>;
}

function Chances({ from = 0, ...level }: RollPreview & { from?: number }): ReactNode {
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
  const steps = plan.assessment.steps - from;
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

function Damage({ withChance = false, ...level }: RollPreview & { withChance?: boolean }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { frame, plan, odds, damage } = level;
  // Dice count as their mean until they are rolled.
  const rolled = frame.attack?.weapon.rolled || plan.brought.damage.some(({ amount }) => typeof amount === "string");
  return (
    <>
      <b>{t("forms.damage", { damage: rolled ? `≈${damage}` : damage })}</b>{" "}
      <small>
        {withChance && odds?.outcome === "roll" && `${format.percent(odds.chance)} · `}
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
