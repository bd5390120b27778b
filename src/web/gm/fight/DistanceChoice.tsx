import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DISTANCES, type Distance } from "../../../rules/index.ts";
import { Choice } from "../../ui/Choice.tsx";
import type { FieldProps } from "../../ui/Field.tsx";
import styles from "../Words.module.css";

/** fight.range */
export function DistanceChoice(field: Omit<FieldProps<Distance>, "label"> & { label?: string }): ReactNode {
  const { t } = useTranslation();
  const options = DISTANCES.map((value) => ({
    value,
    label: <span className={styles.word}>{t(`words.distance.${value}`)}</span>,
  }));
  return <Choice label={t("gmFight.distance")} size="narrow" options={options} {...field} />;
}
