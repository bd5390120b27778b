import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DISTANCES, type Distance } from "../../../../rules/index.ts";
import { Choice } from "../../../ui/Choice.tsx";
import type { FieldProps } from "../../../ui/Field.tsx";

/** fight.range */
export function DistanceChoice(field: Omit<FieldProps<Distance>, "label"> & { label?: string }): ReactNode {
  const { t } = useTranslation();
  const options = DISTANCES.map((value) => ({ value, label: t(`words.distance.${value}`) }));
  return <Choice label={t("gmFight.distance")} options={options} {...field} />;
}
