import type { LucideIcon } from "lucide-react";
import { Fragment, type ReactNode, useId } from "react";
import type { RuleId } from "../../../rules/index.ts";
import { capital } from "../../ui/format.ts";
import { useOpenRule } from "../rules/RuleChip.tsx";
import { type Brief, joined } from "./brief.ts";
import { Card, type CardProps, Marks, type Parts, Readers, Words } from "./Card.tsx";
import { type CardKind, type CardView, headline } from "./kinds.ts";
import { type Step, Steps } from "./Steps.tsx";
import styles from "./ToldCard.module.css";
import { useWording, type Wording } from "./wording.ts";

interface ToldCardProps extends CardProps<CardView>, Pick<Parts, "icon" | "die" | "aside" | "marks" | "children"> {
  readonly told: Told;
}

/** A kind of card that `tell` puts wholly into words. */
export function toldKind<Card extends CardView>(
  tell: (card: Card, wording: Wording) => Told,
  iconOf: (card: Card) => LucideIcon,
  dieOf?: (card: Card) => ReactNode,
): CardKind<Card> {
  return {
    View: function View(props): ReactNode {
      const { entry } = props;
      return <ToldCard {...props} told={tell(entry, useWording())} icon={iconOf(entry)} die={dieOf?.(entry)} />;
    },
    headline: (card, wording) => capital(tell(card, wording).headline),
    brief: (card, wording) => briefOf(tell(card, wording)),
  };
}

/** A card made from a `Told`. It shows no time, since a fight writes many at once and the round's divider has it. */
export function ToldCard(props: ToldCardProps): ReactNode {
  const { told, children } = props;
  if (told.quiet) return <QuietLine {...props} rule={told.quiet} />;
  return (
    <Card {...props} untimed detail={<Details told={told} />} steps={told.steps ?? []}>
      <Words>{told.words ?? ""}</Words>
      {told.foes && told.foes.length > 0 && (
        <ul className={styles.foes}>
          {told.foes.map(({ id, text, steps }) => (
            <li key={id}>
              <span>{text}</span>
              <Steps steps={steps} />
            </li>
          ))}
        </ul>
      )}
      {children}
    </Card>
  );
}

/** A line breaks between the parts before it breaks within one. */
function Details({ told: { details = [] } }: { told: Told }): ReactNode {
  const parts = details.filter(Boolean);
  return parts.map((part, index) => (
    <Fragment key={index}>
      <span className={styles.part}>{index < parts.length - 1 ? `${part} ·` : part}</span>{" "}
    </Fragment>
  ));
}

function QuietLine(props: ToldCardProps & { rule: RuleId }): ReactNode {
  const { entry, told, rule, icon: Icon, die, aside, marks, menu, footer, children } = props;
  const wording = useWording();
  const openRule = useOpenRule();
  const titleId = useId();
  const detail = detailOf(told);
  return (
    <article aria-labelledby={titleId} className={styles.line} data-voided={entry.voided}>
      <div className={styles.margin}>{die || <Icon size={16} aria-hidden />}</div>
      <div className={styles.words}>
        {entry.audience !== "everyone" && <Readers ids={entry.audience} />}
        <h2 id={titleId}>
          <button type="button" onClick={() => openRule(rule)}>
            <b>{headline(entry, wording)}</b>
            {detail && ` · ${detail}`}
          </button>
        </h2>
        {aside}
        <Marks card={entry} />
        {marks}
        <Steps steps={told.steps ?? []} />
      </div>
      {menu}
      <div className={styles.rest}>{children}</div>
      <div className={styles.rest}>{footer}</div>
    </article>
  );
}

/** A card in words. */
export interface Told {
  readonly headline: string;
  /** What follows the headline. A part that does not apply is left empty. */
  readonly details?: readonly (string | false | null | undefined)[];
  /** Somebody's own words, or a sentence that must not be missed. */
  readonly words?: string | null | undefined;
  /** What it did to each of several foes. */
  readonly foes?: readonly { readonly id: string; readonly text: string; readonly steps: readonly Step[] }[];
  readonly steps?: readonly Step[];
  /** It is small enough for one quiet line, whose sentence opens this rule. */
  readonly quiet?: RuleId | undefined;
  /** Its line while it is folded, if its details would be too long for that. */
  readonly brief?: Brief;
}

export function briefOf({ brief, details = [] }: Told): Brief {
  return brief ?? { details };
}

export function detailOf({ details = [] }: Told): string {
  return joined(details);
}
