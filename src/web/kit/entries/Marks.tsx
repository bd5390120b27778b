import { Ban, Clock, ListChecks, Lock, UserCog } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryView } from "../../../contract/game/entries.ts";
import { Chip } from "../../ui/Chip.tsx";
import { useReadersText } from "../forms/readers.ts";
import styles from "./Card.module.css";
import type { CardView } from "./kinds.ts";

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
