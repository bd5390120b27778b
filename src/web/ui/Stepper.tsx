import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "./Button.tsx";
import { useFormat } from "./format.ts";
import styles from "./Stepper.module.css";

interface StepperProps {
  readonly name: string;
  /** What it comes to with these points. */
  readonly total?: number;
  readonly value: number;
  readonly min?: number;
  /** No more points can go here. */
  readonly full: boolean;
  readonly onChange: (value: number) => void;
}

/** Points that are placed one by one. */
export function Stepper({ name, total, value, min = 0, full, onChange }: StepperProps): ReactNode {
  const { t } = useTranslation();
  const { signed } = useFormat();
  return (
    <div className={styles.stepper} data-repeats>
      <span>
        {name} <b>{total}</b>
      </span>
      <IconButton
        icon={Minus}
        label={t("forms.less", { name })}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      />
      <output aria-label={name}>{signed(value)}</output>
      <IconButton icon={Plus} label={t("forms.more", { name })} disabled={full} onClick={() => onChange(value + 1)} />
    </div>
  );
}
