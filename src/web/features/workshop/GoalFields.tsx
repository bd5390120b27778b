import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { fieldOf } from "../../../referee/rolls/project.ts";
import { CRAFT_FIELDS, WORKS } from "../../../rules/index.ts";
import type { CharacterWithSheet } from "../../client/people.ts";
import { binder } from "../../ui/binder.ts";
import { Checkbox, Choice } from "../../ui/Choice.tsx";
import { SelectField, TextField } from "../../ui/Field.tsx";
import { goalOf, type TypedGoal, workable } from "./goal.ts";
import { ThingDetails, ThingFields } from "./ThingFields.tsx";

interface GoalProps {
  readonly character: CharacterWithSheet;
  readonly value: TypedGoal;
  readonly onChange: (goal: TypedGoal) => void;
}

export function GoalFields({ character: { items, sheet }, value, onChange }: GoalProps): ReactNode {
  const { t } = useTranslation();
  const bind = binder(value, onChange, "goal");
  const { work, itemId } = goalOf(value, items);
  const carried = workable(items, work).map(({ id, depleted, thing: { name } }) => ({
    value: id,
    label: depleted ? t("workshop.goal.broken", { name }) : name,
  }));
  // craft.skill: the fields that the character knows come first.
  const fields = CRAFT_FIELDS.map((field) => {
    const skill = sheet.skills.find(({ name }) => fieldOf(name) === field);
    const label = t(`workshop.field.${field}`);
    return { value: field, label: skill ? `${label} · ${t(`words.skill.${skill.level}`)}` : label, skill };
  }).toSorted((a, b) => Number(!a.skill) - Number(!b.skill));
  return (
    <>
      <Choice
        {...bind("work")}
        label={t("workshop.goal.work")}
        options={WORKS.map((each) => ({ value: each, label: t(`workshop.work.${each}`) }))}
      />
      {work !== "make" && carried.length > 0 && (
        <SelectField
          {...bind("itemId")}
          value={itemId}
          label={t("workshop.goal.item")}
          options={[...carried, { value: null, label: t("workshop.goal.notCarried") }]}
        />
      )}
      {itemId === null && <ThingFields bind={binder(value.thing, bind("thing").onChange, "goal.thing")} />}
      {work === "tinker" && <TextField {...bind("aim")} label={t("workshop.goal.aim")} />}
      <SelectField
        {...bind("field")}
        label={t("workshop.goal.field")}
        options={[{ value: null, label: t("workshop.goal.noField") }, ...fields]}
      />
    </>
  );
}

/** What few projects need. */
export function GoalOptions({ value, onChange }: Omit<GoalProps, "character">): ReactNode {
  const { t } = useTranslation();
  const bind = binder(value, onChange, "goal");
  return (
    <>
      {value.work === "make" && (
        <>
          <ThingDetails bind={binder(value.thing, bind("thing").onChange, "goal.thing")} />
          <Checkbox
            {...bind("exceptional")}
            label={t("workshop.goal.exceptional")}
            hint={t("workshop.goal.exceptionalHint")}
          />
        </>
      )}
      <Checkbox {...bind("art")} label={t("workshop.goal.art")} hint={t("workshop.goal.artHint")} />
      {value.work !== "tinker" && <TextField {...bind("aim")} label={t("workshop.goal.remark")} />}
    </>
  );
}
