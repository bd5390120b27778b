import { Eye, EyeOff, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Checkbox, type FieldProps } from "./Field.tsx";
import styles from "./Notice.module.css";

interface NoticeProps {
  readonly tone?: "accent" | "waiting" | "secret";
  readonly icon: LucideIcon;
  readonly children: ReactNode;
}

/** Something to know before going on. */
export function Notice({ tone = "accent", icon: Icon, children }: NoticeProps): ReactNode {
  return (
    <div role="status" className={styles[tone]}>
      <Icon size={18} aria-hidden />
      <div className="stack">{children}</div>
    </div>
  );
}

/** A checkbox that hides something from players, and is violet while it does. */
export function Secret(field: FieldProps<boolean>): ReactNode {
  const Icon = field.value ? EyeOff : Eye;
  return (
    <div className={`${field.value ? styles.secret : styles.plain} ${styles.toggle}`}>
      <Checkbox {...field} />
      <Icon size={18} aria-hidden />
    </div>
  );
}
