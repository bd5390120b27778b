import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { STATS, type Stat } from "../../../rules/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import type { FieldProps } from "../../ui/Field.tsx";

export function StatChoice(field: Omit<FieldProps<Stat>, "label"> & { label?: string }): ReactNode {
  const { t } = useTranslation();
  const options = STATS.map((value) => ({ value, label: t(`words.stat.${value}`) }));
  return <Choice label={t("play.stat")} options={options} {...field} />;
}
