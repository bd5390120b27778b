import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isRanged, weaponOf } from "../../../../referee/rolls/attack.ts";
import { binder } from "../../../ui/binder.ts";
import { Choice } from "../../../ui/Choice.tsx";
import { Fold } from "../../../ui/Form.tsx";
import { SituationPills } from "../fields/SituationPills.tsx";
import type { OrderProps } from "./WeaponFields.tsx";

const MELEE_STATS = ["might", "speed"] as const;

/** What an attack seldom needs changed. */
export function AttackOptions({
  roller,
  name,
  value,
  onChange,
  children,
}: OrderProps & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const weapon = weaponOf(roller.character, value.weapon);
  if ("code" in weapon) return null;
  const field = binder(value, onChange, name);
  const atObject = roller.view.npcs.some(({ id, kind }) => kind === "object" && value.targetIds.includes(id));
  return (
    <Fold label={t("attack.options")}>
      {weapon.kind === "melee" && !atObject && (
        <Choice
          label={t("play.stat")}
          options={MELEE_STATS.map((stat) => ({ value: stat, label: t(`words.stat.${stat}`) }))}
          {...field("meleeStat")}
        />
      )}
      {children}
      <SituationPills ranged={isRanged(weapon)} {...field("situations")} />
    </Fold>
  );
}
