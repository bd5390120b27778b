import { Ban, Clock, EyeOff, ListChecks, Lock, type LucideIcon, UserCog } from "lucide-react";
import { type ReactNode, Suspense, useId } from "react";
import { useTranslation } from "react-i18next";
import type { EntryView } from "../../../contract/game/entries.ts";
import { Chip } from "../../ui/Chip.tsx";
import { useFormat } from "../../ui/format.ts";
import { useReadersText } from "../forms/readers.ts";
import styles from "./Card.module.css";
import dieStyles from "./Die.module.css";
import { type CardView, headline, kindOf, useKinds } from "./kinds.ts";
import { type Step, Steps } from "./Steps.tsx";
import { useWording } from "./wording.ts";

/** What each kind of card takes, and hands on to `Card`. */
export interface CardProps<Entry extends CardView> {
  readonly entry: Entry;
  readonly footer?: ReactNode;
  readonly menu?: ReactNode;
}

/** A card of any kind. A post is no card, and renders as nothing. */
export function EntryCard({ entry, ...slots }: Omit<CardProps<CardView>, "entry"> & { entry: EntryView }): ReactNode {
  const kinds = useKinds();
  if (entry.kind === "post") return null;
  const { View } = kindOf(entry, kinds);
  return (
    <Suspense>
      <View entry={entry} {...slots} />
    </Suspense>
  );
}

export interface Parts {
  /** In the margin: the die if there is one, or else the icon. */
  readonly icon: LucideIcon;
  readonly die?: ReactNode;
  readonly detail?: ReactNode;
  readonly untimed?: boolean;
  readonly aside?: ReactNode;
  readonly steps?: readonly Step[];
  /** Chips that name no rule. */
  readonly marks?: ReactNode;
  /** A later card has taken this one's place, so it steps back. */
  readonly spent?: boolean;
  readonly children?: ReactNode;
}

export function Card(props: CardProps<CardView> & Parts): ReactNode {
  const { entry, icon: Icon, die, detail, untimed, aside, steps = [], marks, spent, children, menu, footer } = props;
  const wording = useWording();
  const { when } = useFormat();
  const titleId = useId();
  return (
    <article
      aria-labelledby={titleId}
      className={entry.audience === "everyone" ? styles.card : styles.secret}
      data-spent={spent}
      data-voided={entry.voided}
    >
      {entry.audience !== "everyone" && <Readers ids={entry.audience} />}
      <div className={styles.head}>
        <div className={styles.margin}>{die || <Icon size={24} strokeWidth={1.75} aria-hidden />}</div>
        <div className={styles.titles}>
          <h2 id={titleId}>{headline(entry, wording)}</h2>
          <p className="soft">
            {detail}
            {detail && !untimed && "\u00a0· "}
            {!untimed && <time dateTime={new Date(entry.at).toISOString()}>{when(entry.at)}</time>}
          </p>
        </div>
        {aside && <div className={styles.aside}>{aside}</div>}
        {menu}
      </div>
      <div className={styles.body}>{children}</div>
      <div className={styles.chips}>
        <Marks card={entry} />
        {marks}
        <Steps steps={steps} />
      </div>
      <div className={styles.footer}>{footer}</div>
    </article>
  );
}

/** Somebody's own words on a card: a reason, a note, a teaser. */
export function Words({ children }: { children: string }): ReactNode {
  return children && <p className={styles.words}>{children}</p>;
}

/** A part of a card that the players' copy lacks. */
export function ForGm({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.forGm}>
      <p className={styles.readers}>
        <EyeOff size={14} aria-hidden />
        {label}
      </p>
      {children}
    </div>
  );
}

export function Lines({ label, lines }: { label?: string; lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div>
      {label && <p className="soft">{label}</p>}
      <ul className={styles.lines}>
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

const ICONS = { order: ListChecks, default: Clock, gm: UserCog } as const;

/** Says what acted for a character, if their player did not. */
export function ActedBy({ entry: { by } }: { entry: EntryView }): ReactNode {
  const { t } = useTranslation();
  return by && <Chip icon={ICONS[by]}>{t(`cards.by.${by}`)}</Chip>;
}

/** The chips that any card may have. */
export function Marks({ card }: { card: CardView }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {card.voided && <Chip icon={Ban}>{t("cards.voided")}</Chip>}
      <ActedBy entry={card} />
    </>
  );
}

export function Readers({ ids }: { ids: readonly string[] }): ReactNode {
  const readersText = useReadersText();
  return (
    <p className={styles.readers}>
      <Lock size={14} aria-hidden />
      {readersText(ids)}
    </p>
  );
}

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
      className={dieStyles[look]}
      data-small={small}
      data-long={Math.abs(value) > 999}
    >
      {value}
    </span>
  );
}
