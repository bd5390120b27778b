import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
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
