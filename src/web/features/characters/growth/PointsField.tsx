import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type PerStat, STATS, totalOf } from "../../../../rules/index.ts";
import { Group } from "../../../ui/Choice.tsx";
import type { Bound } from "../../../ui/Field.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";

export const NO_POINTS: PerStat = { might: 0, speed: 0, intellect: 0 };

interface PointsFieldProps extends Bound<PerStat> {
  readonly label: string;
  /** How many there are to place. With none, any may be added or taken away. */
  readonly budget?: number;
  /** What each stat comes to with them. */
  readonly totals: PerStat;
}

export function PointsField({ name, label, budget, totals, value, onChange }: PointsFieldProps): ReactNode {
  const { t } = useTranslation();
  const left = budget === undefined ? undefined : budget - totalOf(value);
  return (
    <Group
      eyebrow
      name={name}
      label={label}
      hint={left === undefined ? undefined : t("characters.creator.left", { count: left })}
    >
      <div>
        {STATS.map((stat) => (
          <Stepper
            key={stat}
            name={t(`words.stat.${stat}`)}
            total={totals[stat]}
            value={value[stat]}
            min={left === undefined ? value[stat] + 1 - totals[stat] : 0}
            full={left !== undefined && left <= 0}
            onChange={(points) => onChange({ ...value, [stat]: points })}
          />
        ))}
      </div>
    </Group>
  );
}
