import type { MouseEventHandler, ReactNode } from "react";
import { Link } from "wouter";
import styles from "./LinkCard.module.css";

interface LinkCardProps {
  readonly title: string;
  /** Names the link, where the title alone would not tell it from another. */
  readonly label?: string;
  readonly href: string;
  readonly onFollow?: MouseEventHandler<HTMLAnchorElement>;
  readonly mark?: ReactNode;
  /** Beside the title. */
  readonly badge?: ReactNode;
  readonly children?: ReactNode;
}

/** A card that leads somewhere wherever it is tapped, apart from any links and buttons of its own. */
export function LinkCard({ title, label, href, onFollow, mark, badge, children }: LinkCardProps): ReactNode {
  return (
    <article className={`card ${styles.card}`} aria-label={title}>
      <header>
        {mark}
        <h3>
          <Link href={href} aria-label={label} onClick={onFollow}>
            {title}
          </Link>
        </h3>
        {badge}
      </header>
      {children}
    </article>
  );
}
