import { CircleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { readDecimal } from "../../referee/text/decimal.ts";
import { type FieldProps, TextField } from "./Field.tsx";
import styles from "./Form.module.css";
import { useFormat } from "./format.ts";

interface DecimalFieldProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
}

/** A distance, with a decimal point or comma. What it cannot read is NaN, and it says why. */
export function DecimalField({ min, max, value, onChange, ...field }: DecimalFieldProps): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormat();
  const [typed, setTyped] = useState("");
  const numberIn = (text: string): number => {
    const read = readDecimal(text);
    return typeof read === "number" && read >= min && read <= max ? read : Number.NaN;
  };
  const text = Object.is(numberIn(typed), value) ? typed : Number.isNaN(value) ? "" : String(value);
  return (
    <div className={styles.field}>
      <TextField
        {...field}
        inputMode="decimal"
        value={text}
        onChange={(next) => {
          setTyped(next);
          onChange(numberIn(next));
        }}
      />
      {Number.isNaN(value) && text.trim() !== "" && (
        <p role="alert" className={styles.problem}>
          <CircleAlert size={16} aria-hidden />
          {readDecimal(text) === "ambiguous"
            ? t("forms.decimal.ambiguous")
            : t("forms.decimal.invalid", { min: number(min), max: number(max) })}
        </p>
      )}
    </div>
  );
}
