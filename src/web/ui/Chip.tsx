import { Check, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./Chip.module.css";

interface ChipProps {
  /** Violet marks what others cannot see, amber what is waited for; give either an icon too. */
  readonly tone?: "plain" | "accent" | "harm" | "waiting" | "secret";
  readonly icon?: LucideIcon | undefined;
  readonly children: ReactNode;
}

export function Chip({
  tone = "plain",
  icon: Icon,
  children,
  pressed,
  onClick,
}: ChipProps & { pressed?: boolean; onClick?: () => void }): ReactNode {
  const content = (
    <>
      {Icon && <Icon size={14} aria-hidden />}
      {children}
    </>
  );
  if (!onClick) return <span className={styles[tone]}>{content}</span>;
  return (
    <button type="button" className={`${styles[tone]} ${styles.tappable}`} aria-pressed={pressed} onClick={onClick}>
      {content}
    </button>
  );
}

/** A thumb-sized chip: a toggle if it has `pressed`, otherwise a button. */
export function Pill({
  tone,
  icon,
  pressed,
  onClick,
  children,
}: ChipProps & { pressed?: boolean; onClick: () => void }): ReactNode {
  const Icon = pressed ? Check : icon;
  return (
    <button
      type="button"
      className={`${styles[tone ?? (pressed ? "accent" : "plain")]} ${styles.large}`}
      aria-pressed={pressed}
      onClick={onClick}
    >
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </button>
  );
}
