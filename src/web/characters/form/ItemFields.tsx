import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { STATS, type Stat } from "../../../rules/index.ts";
import { type Bound, binder } from "../../ui/binder.ts";
import { Checkbox } from "../../ui/Choice.tsx";
import { NumberField, SelectField, TextArea, TextField } from "../../ui/Field.tsx";
import type { ItemOf } from "./blank.ts";

const LEVELS = ["trained", "specialized", "inability"] as const;
const KINDS = ["melee", "ranged", "ability"] as const;
const WEIGHTS = ["light", "medium", "heavy"] as const;
const RANGES = ["immediate", "short", "long"] as const;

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

export function AttackFields({ name, value, onChange }: Bound<ItemOf<"attacks">>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);

  /** What the new kind does not ask for must not linger unseen. */
  function changeKind(kind: typeof value.kind): void {
    const range = kind === "melee" ? "immediate" : value.range === "immediate" ? "short" : value.range;
    const unasked = kind === "ability" ? { weight: null, practiced: true } : { cost: 0 };
    onChange({ ...value, kind, range, ...unasked });
  }

  return (
    <>
      <SelectField
        label={t("characters.item.kind")}
        options={KINDS.map((kind) => ({ value: kind, label: t(`characters.kind.${kind}`) }))}
        {...field("kind")}
        onChange={changeKind}
      />
      <div className="columns">
        <NumberField label={t("characters.item.damage")} {...field("damage")} />
        <SelectField
          label={t("characters.item.range")}
          options={RANGES.map((range) => ({ value: range, label: t(`words.range.${range}`) }))}
          {...field("range")}
        />
      </div>
      {value.kind === "ability" ? (
        <Price cost={field("cost")} pool={field("pool")} />
      ) : (
        <>
          <SelectField
            label={t("characters.item.weight")}
            options={[
              ...WEIGHTS.map((weight) => ({ value: weight, label: t(`characters.weight.${weight}`) })),
              { value: null, label: t("characters.form.noWeight") },
            ]}
            {...field("weight")}
          />
          <Checkbox label={t("characters.item.practiced")} {...field("practiced")} />
        </>
      )}
    </>
  );
}

export function ArmorFields({ name, value, onChange }: Bound<ItemOf<"armor">>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <>
      <NumberField label={t("characters.item.rating")} {...field("rating")} />
      <NumberField label={t("characters.item.speedCost")} {...field("speedCost")} />
      <Checkbox label={t("characters.item.suit")} hint={t("characters.item.suitHint")} {...field("suit")} />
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

function Price({ cost, pool }: { cost: Bound<number>; pool: Bound<Stat> }): ReactNode {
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
