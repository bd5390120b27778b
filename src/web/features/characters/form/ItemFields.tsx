import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { STATS, type Stat } from "../../../../rules/index.ts";
import { type Bound, binder, Checkbox, NumberField, SelectField, TextArea, TextField } from "../../../ui/Field.tsx";
import type { ItemOf } from "./blank.ts";

const LEVELS = ["trained", "specialized", "inability"] as const;

export function SkillFields({ name, value, onChange }: Bound<ItemOf<"skills">>): ReactNode {
  const { t } = useTranslation();
  return (
    <SelectField
      label={t("characters.item.level")}
      options={LEVELS.map((level) => ({ value: level, label: t(`words.skill.${level}`) }))}
      {...binder(value, onChange, name)("level")}
    />
  );
}

export function AbilityFields({ name, value, onChange }: Bound<ItemOf<"abilities">>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <>
      <Price cost={field("cost")} pool={field("pool")} />
      <NumberField label={t("characters.item.eases")} {...field("eases")} />
      <TextArea label={t("characters.item.text")} {...field("text")} />
    </>
  );
}

export function ArmorFields({ name, value, onChange }: Bound<ItemOf<"armor">>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);

  /** A shield is no suit, and most give no Armor; left as they were, the suit's figures would count unasked. */
  function changeShield(shield: boolean): void {
    onChange({ ...value, shield, ...(shield && value.suit && { suit: false, rating: 0 }) });
  }

  return (
    <>
      <NumberField label={t("characters.item.rating")} {...field("rating")} />
      <NumberField label={t("characters.item.speedCost")} {...field("speedCost")} />
      <Checkbox label={t("characters.item.suit")} hint={t("characters.item.suitHint")} {...field("suit")} />
      <Checkbox
        label={t("characters.item.shield")}
        hint={t("characters.item.shieldHint")}
        {...field("shield")}
        onChange={changeShield}
      />
      <Checkbox label={t("characters.item.worn")} {...field("worn")} />
    </>
  );
}

export function GearFields({ name, value, onChange }: Bound<ItemOf<"gear">>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <div className="columns">
      <NumberField label={t("characters.item.quantity")} {...field("quantity")} />
      <TextField label={t("characters.item.note")} {...field("note")} />
    </div>
  );
}

export function Price({ cost, pool }: { cost: Bound<number>; pool: Bound<Stat> }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="columns">
      <NumberField label={t("characters.item.cost")} {...cost} />
      <SelectField
        label={t("words.pool")}
        options={STATS.map((stat) => ({ value: stat, label: t(`words.stat.${stat}`) }))}
        {...pool}
      />
    </div>
  );
}
