import type { ReactNode } from "react";
import { LIMITS } from "../../../contract/common/limits.ts";
import { Choice } from "../../ui/Choice.tsx";
import type { FieldProps } from "../../ui/Field.tsx";
import styles from "./DifficultyRow.module.css";

interface DifficultyRowProps extends Omit<FieldProps<number>, "value"> {
  readonly value: number | undefined;
  readonly least?: number;
}

export function DifficultyRow({ least = 0, ...field }: DifficultyRowProps): ReactNode {
  const values = Array.from({ length: LIMITS.difficulty + 1 - least }, (_, index) => least + index);
  // A difficulty that a rule has worked out may be past the scale.
  if (field.value !== undefined && field.value > LIMITS.difficulty) values.push(field.value);
  return (
    <div className={styles.row}>
      <Choice {...field} options={values.map((value) => ({ value, label: value }))} />
    </div>
  );
}
