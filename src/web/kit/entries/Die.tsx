import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./Die.module.css";

interface DieProps {
  readonly value: number;
  readonly look: "success" | "failure" | "neutral" | "discarded";
  /** The number is a sum of dice. */
  readonly total?: boolean;
  /** It sits in a line of text. */
  readonly small?: boolean;
}

export function Die({ value, look, total, small }: DieProps): ReactNode {
  const { t } = useTranslation();
  const label = total ? "total" : look === "discarded" ? "discarded" : "standing";
  return (
    <span
      role="img"
      aria-label={t(`cards.die.${label}`, { value })}
      className={styles[look]}
      data-small={small}
      data-long={Math.abs(value) > 999}
    >
      {value}
    </span>
  );
}
