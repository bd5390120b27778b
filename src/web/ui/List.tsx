import { type ReactNode, useId } from "react";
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

/** Rare options, folded away. */
export function Fold({ label, open, children }: { label: string; open?: boolean; children: ReactNode }): ReactNode {
  return (
    <details className={styles.fold} open={open}>
      <summary>{label}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
