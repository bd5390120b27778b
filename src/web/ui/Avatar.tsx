import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./Avatar.module.css";

const HUES = [35, 140, 262, 190, 350, 100, 225, 320];

interface AvatarProps {
  /** With null, the GM's. */
  readonly name: string | null;
  /** Their place among their peers, so that neighbours differ in colour. Without one, or with -1, the name picks it. */
  readonly place?: number;
  readonly src?: string | undefined;
}

/** A portrait, or else an initial on a colour. */
export function Avatar({ name, place = -1, src }: AvatarProps): ReactNode {
  const { t } = useTranslation();
  if (src) return <img className={styles.avatar} src={src} alt="" />;
  const letters = [...(name ?? "")];
  const sum = letters.reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  const hue = HUES[(place < 0 ? sum : place) % HUES.length];
  const background = name === null ? "var(--soft)" : `oklch(var(--avatar-lightness) 0.1 ${hue})`;
  // The first capital, so that "la Farera" is F.
  const initial = name?.match(/\p{Lu}/u)?.[0] ?? letters[0]?.toUpperCase();
  return (
    <span className={styles.avatar} style={{ background }} aria-hidden>
      {initial ?? t("words.gm")}
    </span>
  );
}
