import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Facing } from "../../../kit/game/foes.ts";
import styles from "./Tile.module.css";

/** The label of an option in a `Choice`, with a line on how it stands. */
export function Tile({ name, note }: { name: string; note: string }): ReactNode {
  return (
    <span className={styles.tile}>
      <span>{name}</span> <small>{note}</small>
    </span>
  );
}

/** The same on one line, for a pill: "Arco · 4 · Flechas: 11". */
export function Noted({ name, notes }: { name: string; notes: readonly ReactNode[] }): ReactNode {
  return (
    <span>
      {name}
      {notes.filter(Boolean).map((note, index) => (
        <span key={index}>
          {" "}
          <span aria-hidden>·</span> {note}
        </span>
      ))}
    </span>
  );
}

/** How far a foe is, or why that no longer matters. */
export function useFacingText(): (foe: Facing) => string {
  const { t } = useTranslation();
  return ({ status, distance }) =>
    status === "fighting" ? t(`words.distance.${distance}`) : t(`fights.attack.status.${status}`);
}
