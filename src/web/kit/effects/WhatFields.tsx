import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DAMAGE_KINDS, type DamageKind, type Effect, type EffectOf, RANGES, STATS } from "../../../rules/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { type Bound, binder, Checkbox, NumberField, SelectField, TextField } from "../../ui/Field.tsx";
import { capital, useFormat } from "../../ui/format.ts";
import { Fold } from "../../ui/List.tsx";
import { AmountField } from "./AmountField.tsx";
import { optional } from "./optional.ts";
import { effectGist } from "./sentence.ts";
import { type Bearer, isLevelled, withFields } from "./shapes.ts";

interface WhatProps<Value> extends Bound<Value> {
  readonly bearer: Bearer;
}

/** The kinds that have only a few amounts, which are then offered in words. */
const FEW = { skill: [1, 2, 0, -1], asset: [1, 2], "free-effort": [1, 2, 3], action: [1, 2, 3] } as const;
const CONDITIONS = ["dazed", "stunned", "named"] as const;

/** How much an effect does, and whatever else only its kind has. */
export function WhatFields(props: WhatProps<Effect>): ReactNode {
  const { t } = useTranslation();
  const voice = { t, ...useFormat() };
  const { name, value, onChange, bearer } = props;
  switch (value.kind) {
    case "ask":
      return (
        <TextField
          label={t("editor.question")}
          hint={t("editor.questionHint")}
          {...optional({ name, value, onChange })("question", "")}
        />
      );
    case "condition":
      return <ConditionFields name={name} value={value} onChange={onChange} />;
    case "skill":
    case "asset":
    case "free-effort":
    case "action":
      return (
        <Choice
          name={`${name}.amount`}
          label={t("editor.amount.label")}
          size="wide"
          options={FEW[value.kind].map((amount) => ({
            value: amount,
            label: capital(effectGist({ kind: value.kind, amount }, voice)),
          }))}
          value={Number(value.amount)}
          onChange={(amount) => onChange({ ...value, amount })}
        />
      );
    default: {
      const counted = ["attack", "heal", "harm", "companion"].includes(value.kind);
      const signs =
        value.kind === "ease"
          ? ([t("editor.amount.eases"), t("editor.amount.hinders")] as const)
          : ([t("editor.amount.more"), t("editor.amount.less")] as const);
      return (
        <>
          <AmountField
            name={`${name}.amount`}
            label={t("editor.amount.label")}
            signs={counted ? undefined : signs}
            levelled={isLevelled(bearer)}
            without={bearer !== "trait" ? [] : value.kind === "armor" ? ["tier", "dice"] : ["tier"]}
            value={value.amount}
            onChange={(amount) => onChange({ ...value, amount })}
          />
          <Details {...props} />
        </>
      );
    }
  }
}

function Details({ name, value, onChange, bearer }: WhatProps<Effect>): ReactNode {
  const { t } = useTranslation();
  const { signed } = useFormat();
  const stats = STATS.map((stat) => ({ value: stat, label: t(`words.stat.${stat}`) }));
  const pierces = (field: Bound<boolean>): ReactNode => <Checkbox label={t("editor.ignoresArmor")} {...field} />;
  const harms = (field: Bound<DamageKind>): ReactNode => (
    <SelectField
      label={t("editor.harms")}
      options={DAMAGE_KINDS.map((kind) => ({ value: kind, label: capital(t(`words.damageKind.${kind}`)) }))}
      {...field}
    />
  );
  const eachRound = (field: Bound<boolean>): ReactNode => (
    <Checkbox
      label={t("editor.eachRound")}
      {...field}
      onChange={(on) => {
        // Without a span there would be no later round for it to fall in.
        const lasts = on && bearer !== "condition" && (value.when || bearer === "placed" || bearer === "blow");
        const changes = { eachRound: on || undefined, lasts: lasts ? (value.lasts ?? { for: "minutes" }) : undefined };
        onChange(withFields(value, changes as Partial<Effect>));
      }}
    />
  );
  // An NPC has one health and no Pools or Effort, and what it is by nature holds in every round.
  const trait = bearer === "trait";
  if ((trait || bearer === "blow") && value.kind === "heal") return null;
  switch (value.kind) {
    case "damage":
      return pierces(optional({ name, value, onChange })("ignoresArmor", false));
    case "attack": {
      const [field, maybe] = [binder(value, onChange, name), optional({ name, value, onChange })];
      return (
        <>
          <Choice label={t("editor.rolledWith")} options={stats} {...field("stat")} />
          <Choice
            label={t("editor.range")}
            options={RANGES.map((range) => ({ value: range, label: capital(t(`words.range.${range}`)) }))}
            {...field("range")}
          />
          <Checkbox label={t("editor.area")} {...maybe("area", false)} />
          <Fold label={t("common.moreOptions")}>
            {harms(maybe("harms", "might"))}
            {pierces(maybe("ignoresArmor", false))}
            <NumberField label={t("editor.minimum")} {...maybe("minimum", Number.NaN)} />
          </Fold>
        </>
      );
    }
    case "armor": {
      const maybe = optional({ name, value, onChange });
      return (
        <Fold label={t("common.moreOptions")}>
          <SelectField
            label={t("editor.against")}
            none={t("editor.any")}
            options={DAMAGE_KINDS.map((kind) => ({ value: kind, label: t(`words.damageKind.${kind}`) }))}
            {...maybe("harms", null)}
          />
          {!trait && (
            <SelectField
              label={t("editor.speedCost")}
              options={[...new Set([-3, -2, -1, 0, 1, 2, 3, value.speedCost ?? 0])].map((cost) => ({
                value: cost,
                label: signed(cost),
              }))}
              {...maybe("speedCost", 0)}
            />
          )}
        </Fold>
      );
    }
    case "pool":
    case "edge":
    case "heal": {
      const made = value.kind === "heal" ? "use" : "once";
      const chosen = ["placed", "condition", "blow"].includes(bearer)
        ? []
        : [{ value: null, label: t("editor.chosen") }];
      return (
        <>
          <Choice
            name={`${name}.stat`}
            label={t("editor.stat")}
            size="wide"
            options={[...stats, ...chosen]}
            value={value.choice ? null : (value.stat ?? null)}
            onChange={(stat) =>
              onChange(withFields(value, { stat: stat ?? undefined, choice: stat ? undefined : { of: "stat", made } }))
            }
          />
          {value.kind === "heal" && eachRound(optional({ name, value, onChange })("eachRound", false))}
        </>
      );
    }
    case "recovery":
      return <Checkbox label={t("editor.rolls")} {...optional({ name, value, onChange })("rolls", false)} />;
    case "harm": {
      const maybe = optional({ name, value, onChange });
      return (
        <>
          {harms(maybe("harms", "might"))}
          {!trait && eachRound(maybe("eachRound", false))}
          {pierces(maybe("ignoresArmor", false))}
        </>
      );
    }
    case "companion":
      return (
        <Fold label={t("common.moreOptions")}>
          <div className="columns">
            {(["health", "damage", "armor"] as const).map((figure) => (
              <NumberField
                key={figure}
                label={t(`editor.companion.${figure}`)}
                {...optional({ name, value, onChange })(figure, Number.NaN)}
              />
            ))}
          </div>
        </Fold>
      );
    default:
      return null;
  }
}

function ConditionFields({ name, value, onChange }: Bound<EffectOf<"condition">>): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Choice
        name={`${name}.name`}
        label={t("editor.condition")}
        size="wide"
        options={[...new Set([...CONDITIONS, value.name])].map((each) => ({
          value: each,
          label: each === "named" ? t("editor.named") : capital(t(`words.condition.${each}`)),
        }))}
        value={value.name}
        onChange={(chosen) => {
          const label = chosen === "named" ? t("editor.newName") : undefined;
          onChange(withFields(value, { name: chosen, label, effects: undefined }));
        }}
      />
      {value.name === "named" && (
        <TextField
          name={`${name}.label`}
          label={t("editor.name")}
          value={value.label ?? ""}
          onChange={(label) => onChange({ ...value, label })}
        />
      )}
    </>
  );
}
