import { ChevronDown, Dot, Lock, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useGame } from "../../../client/table.tsx";
import { linesOf } from "../../../kit/entries/brief.ts";
import { Die } from "../../../kit/entries/Card.tsx";
import type { CardView } from "../../../kit/entries/kinds.ts";
import { useWording } from "../../../kit/entries/wording.ts";
import type { Reader } from "./arrange.ts";
import styles from "./Fold.module.css";

/** Under whose prose each one's cards go. */
export function usePeople(): Reader["people"] {
  return useGame(({ view }) =>
    Object.fromEntries([
      ...view.characters.map(({ id }) => [id, id]),
      ...view.npcs.flatMap(({ id, companionOf }) => (companionOf ? [[id, companionOf]] : [])),
    ]),
  );
}

interface FoldProps {
  readonly cards: readonly CardView[];
  /** Without these the browser opens and closes it, as in the book. */
  readonly open?: boolean;
  readonly onToggle?: () => void;
  /** The cards, in full. */
  readonly children: ReactNode;
}

/** Some cards as a line or two, which open into them. */
export function Fold({ cards, open, onToggle, children }: FoldProps): ReactNode {
  const wording = useWording();
  return (
    <details
      className={styles.fold}
      open={open}
      onToggle={({ target, currentTarget }) => target === currentTarget && currentTarget.open !== open && onToggle?.()}
    >
      <summary>
        <span className={styles.lines}>
          {linesOf(cards, wording).map(({ id, dice, text, harm, voided, secret }) => {
            const strikes = cards.some((card) => card.id === id && card.kind === "strike");
            const Icon = secret ? Lock : strikes ? Swords : Dot;
            return (
              <span key={id} className={styles.line} data-voided={voided}>
                <span className={styles.dice}>
                  {dice.length === 0 && <Icon size={16} aria-hidden />}
                  {dice.map((die, index) => (
                    <Die key={index} {...die} small />
                  ))}
                </span>
                <span>
                  {voided ? <s>{text}</s> : text.replaceAll(" ·", "\u00a0·")}
                  {(voided || harm) && " · "}
                  {voided ? wording.t("cards.voided") : <b>{harm}</b>}
                  {secret && `\u00a0· ${wording.t("chronicle.brief.secret")}`}
                  <span className="visually-hidden">. </span>
                </span>
              </span>
            );
          })}
        </span>
        <ChevronDown size={18} aria-hidden />
      </summary>
      <div className={styles.cards}>{children}</div>
    </details>
  );
}
