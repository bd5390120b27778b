import { type ReactNode, useId, useState } from "react";
import styles from "./List.module.css";

/** A part of a page, under a small heading. */
export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className={`stack ${styles.section}`} aria-labelledby={id}>
      <h2 id={id} className="eyebrow">
        {title}
      </h2>
      {children}
    </section>
  );
}

export function List({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}

interface RowProps {
  readonly mark?: ReactNode;
  readonly title: string;
  readonly detail?: string | undefined;
  /** What can be done with it. */
  readonly children?: ReactNode;
}

export function Row({ mark, title, detail, children }: RowProps): ReactNode {
  return (
    <li className={styles.row}>
      {mark}
      <div className={styles.words}>
        <b>{title}</b>
        {detail && <p className="soft">{detail}</p>}
      </div>
      {children}
    </li>
  );
}

interface FoldProps {
  readonly label: string;
  readonly open?: boolean;
  /** As a function, they are rendered only while it is open. */
  readonly children: ReactNode | (() => ReactNode);
}

/** Rare options, folded away. */
export function Fold({ label, open, children }: FoldProps): ReactNode {
  const [unfolded, setUnfolded] = useState(open);
  return (
    <details className={styles.fold} open={open} onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
      <summary>{label}</summary>
      <div className="stack">{typeof children === "function" ? unfolded && children() : children}</div>
    </details>
  );
}
