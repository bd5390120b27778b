import type { LucideIcon } from "lucide-react";
import { type ReactNode, useId } from "react";
import styles from "./Menu.module.css";

interface MenuItemProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly detail: string;
  /** The table is waiting for this one. */
  readonly awaited?: boolean;
  readonly onClick: () => void;
}

export function Menu({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.menu}>{children}</div>;
}

/** One of the things that can be done, with a line on what it does. */
export function MenuItem({ icon: Icon, title, detail, awaited, onClick }: MenuItemProps): ReactNode {
  const id = useId();
  return (
    <button
      type="button"
      className={awaited ? styles.awaited : styles.item}
      aria-label={title}
      aria-describedby={id}
      onClick={onClick}
    >
      <Icon size={22} strokeWidth={1.75} aria-hidden />
      <span>
        <b>{title}</b>
        <span id={id} className="soft">
          {detail}
        </span>
      </span>
    </button>
  );
}
