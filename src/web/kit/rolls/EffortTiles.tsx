import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Choice } from "../../ui/Choice.tsx";
import { useFormat } from "../../ui/format.ts";
import styles from "./EffortTiles.module.css";
import { withEffort } from "./picks.ts";
import { previewRoll, type RollPreview } from "./preview.ts";
import type { Committing } from "./use-committing.ts";

/** task.effort */
export function EffortTiles(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const label = t(committing.roll.kind === "attack" ? "commitment.effortToHit" : "words.effort");
  return <Tiles {...committing} use="effort" name="commitment.effort" label={label} figures={Chances} />;
}

/** fight.effort-damage */
export function DamageTiles(committing: Committing): ReactNode {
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
