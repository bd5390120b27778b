import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../contract/characters/sheet.ts";
import { type Choice as EffectChoice, STATS } from "../../../rules/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import { type FieldProps, TextField } from "../../ui/Field.tsx";

/** A stat, one of the sheet's weapons, or a task in words. Empty until it is chosen. */
export function ChoiceField({
  of,
  sheet,
  ...field
}: FieldProps<string> & { of: EffectChoice["of"]; sheet: Sheet }): ReactNode {
  const { t } = useTranslation();
  if (of === "stat")
    return <Choice options={STATS.map((value) => ({ value, label: t(`words.stat.${value}`) }))} {...field} />;
  const weapons = of === "weapon" ? sheet.attacks.map(({ name }) => ({ value: name, label: name })) : [];
  return weapons.length > 0 ? <Choice options={weapons} {...field} /> : <TextField {...field} />;
}
