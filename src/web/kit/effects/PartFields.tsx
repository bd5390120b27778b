import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import {
  type CountsFor,
  type Effect,
  RECIPIENTS,
  ROLL_KINDS,
  SPANS,
  STANDARD_ACTIONS,
  STATS,
  type StandardAction,
  TIME_UNITS,
  WEIGHTS,
} from "../../../rules/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { type Bound, SelectField, TextField } from "../../ui/Field.tsx";
import { capital } from "../../ui/format.ts";
import { Fold } from "../../ui/List.tsx";
import { AmountField } from "./AmountField.tsx";
import { optional } from "./optional.ts";
import { type Bearer, isLevelled, SHAPES, withFields, withTrigger } from "./shapes.ts";

// The choices behind each part of an effect's sentence, after what it does.

export interface PartProps extends Bound<Effect> {
  readonly bearer: Bearer;
}

const ATTACKS = ["attack", "melee", "ranged"] as const;
const ACTIONS = Object.keys(STANDARD_ACTIONS) as StandardAction[];

export function CountsForFields({ name, value: effect, onChange }: PartProps): ReactNode {
  const { t } = useTranslation();
  const value = effect.countsFor ?? {};
  const change = (countsFor: CountsFor): void =>
    onChange(withFields(effect, { countsFor: Object.keys(countsFor).length > 0 ? countsFor : undefined }));
  const field = optional({ name: `${name}.countsFor`, value, onChange: change });
  const onBlows =
    effect.kind === "damage" || (effect.when === "hit" && !SHAPES[effect.kind].parts.includes("countsFor"));
  const isAttack = (roll: CountsFor["roll"] | null): boolean => onBlows || ATTACKS.some((each) => each === roll);
  const isTask = (roll: CountsFor["roll"] | null): boolean => !onBlows && (!roll || roll === "task");
  return (
    <>
      <Choice
        label={t("editor.part.countsFor")}
        size="wide"
        options={[
          { value: null, label: t(onBlows ? "editor.roll.attack" : "editor.roll.any") },
          ...(onBlows ? ATTACKS.slice(1) : ROLL_KINDS).map((roll) => ({
            value: roll,
            label: t(`editor.roll.${roll}`),
          })),
        ]}
        name={`${name}.countsFor.roll`}
        value={onBlows && value.roll === "attack" ? null : (value.roll ?? null)}
        onChange={(roll) =>
          // What the new kind of roll does not ask for must not linger unseen.
          change(
            withFields(value, {
              roll: roll ?? undefined,
              ...(!isAttack(roll) && { weapon: undefined, weight: undefined }),
              ...(!isTask(roll) && { tasks: undefined, action: undefined }),
            }),
          )
        }
      />
      {(isTask(value.roll) || value.tasks) && <TasksField {...field("tasks", null)} />}
      <SelectField
        label={t("editor.stat")}
        none={t("editor.any")}
        options={STATS.map((stat) => ({ value: stat, label: t(`words.stat.${stat}`) }))}
        {...field("stat", null)}
      />
      <Fold label={t("common.moreOptions")}>
        {(isAttack(value.roll) || value.weapon || value.weight) && (
          <>
            <TextField label={t("editor.weapon")} hint={t("editor.weaponHint")} {...field("weapon", "")} />
            <SelectField
              label={t("editor.weight")}
              none={t("editor.any")}
              options={WEIGHTS.map((weight) => ({ value: weight, label: t(`sentence.weight.${weight}`) }))}
              {...field("weight", null)}
            />
          </>
        )}
        {(isTask(value.roll) || value.action) && (
          <SelectField
            label={t("editor.action")}
            none={t("editor.any")}
            options={ACTIONS.map((action) => ({ value: action, label: t(`words.action.${action}`) }))}
            {...field("action", null)}
          />
        )}
        <TextField
          label={t("editor.circumstance")}
          hint={t("editor.circumstanceHint")}
          {...field("circumstance", "")}
        />
      </Fold>
    </>
  );
}

function TasksField({ name, value, onChange }: Bound<readonly string[] | null>): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(value?.join(", ") ?? "");
  return (
    <TextField
      name={name}
      label={t("editor.tasks")}
      hint={t("editor.tasksHint")}
      value={typed}
      onChange={(text) => {
        const tasks = text.split(/[,;]/).flatMap((task) => task.trim() || []);
        setTyped(text);
        onChange(tasks.length > 0 ? tasks : null);
      }}
    />
  );
}

export function WhenFields({ name, value, onChange }: PartProps): ReactNode {
  const { t } = useTranslation();
  const when = value.when ?? "always";
  return (
    <Choice
      name={`${name}.when`}
      label={t("editor.part.when")}
      hint={t(`editor.whenHint.${when}`)}
      size="wide"
      options={[...new Set([...SHAPES[value.kind].when, when])].map((each) => ({
        value: each,
        label: capital(t(`sentence.when.${each}`)),
      }))}
      value={when}
      onChange={(chosen) => onChange(withTrigger(value, chosen))}
    />
  );
}

export function OnFields(props: PartProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Choice
      label={t("editor.part.on")}
      size="wide"
      options={RECIPIENTS.map((each) => ({ value: each, label: capital(t(`sentence.on.${each}`)) }))}
      {...optional(props)("on", props.value.when === "hit" ? "target" : "holder")}
    />
  );
}

export function LastsFields({ name, value, onChange, bearer }: PartProps): ReactNode {
  const { t } = useTranslation();
  const { lasts } = value;
  const isCounted = (span: string | null): boolean => TIME_UNITS.some((unit) => unit === span);
  const atOnce = bearer !== "placed" || !lasts ? [{ value: null, label: t("editor.span.none") }] : [];
  return (
    <>
      <Choice
        name={`${name}.lasts.for`}
        label={t("editor.part.lasts")}
        size="wide"
        options={[...atOnce, ...SPANS.map((span) => ({ value: span, label: t(`editor.span.${span}`) }))]}
        value={lasts?.for ?? null}
        onChange={(span) =>
          onChange(withFields(value, { lasts: span ? { ...(isCounted(span) && lasts), for: span } : undefined }))
        }
      />
      {lasts && isCounted(lasts.for) && (
        <AmountField
          name={`${name}.lasts.amount`}
          label={t("editor.amount.label")}
          levelled={isLevelled(bearer)}
          value={lasts.amount === undefined ? 1 : lasts.amount}
          onChange={(amount) => onChange({ ...value, lasts: { ...lasts, amount } })}
        />
      )}
    </>
  );
}

export function ChoiceFields({ name, value, onChange }: PartProps): ReactNode {
  const { t } = useTranslation();
  const { choice } = value;
  const ofStat = value.kind === "pool" || value.kind === "edge" || value.kind === "heal";
  const choices = ofStat
    ? (["stat"] as const)
    : value.kind === "damage"
      ? (["weapon"] as const)
      : (["weapon", "task"] as const);
  return (
    <>
      <Choice
        name={`${name}.choice.of`}
        label={t("editor.part.choice")}
        options={[
          { value: null, label: t("editor.choice.none") },
          ...choices.map((of) => ({ value: of, label: t(`editor.choice.${of}`) })),
        ]}
        value={choice?.of ?? null}
        onChange={(of) => {
          const chosen = withFields<Effect>(value, { choice: of ? { made: "once", ...choice, of } : undefined });
          // With no choice left to make, it needs a stat of its own.
          onChange(
            ofStat ? withFields(chosen, { stat: of ? undefined : (value.stat ?? "might") } as Partial<Effect>) : chosen,
          );
        }}
      />
      {choice && (
        <Choice
          name={`${name}.choice.made`}
          label={t("editor.made")}
          options={(["once", "daily", "use"] as const).map((made) => ({
            value: made,
            label: capital(t(`sentence.made.${made}`)),
          }))}
          value={choice.made}
          onChange={(made) => onChange({ ...value, choice: { ...choice, made } })}
        />
      )}
    </>
  );
}
