import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./Avatar.module.css";

const COLOURS = ["might", "speed", "intellect", "accent"] as const;

/** A portrait, or else an initial on a colour that the name picks; with null, the GM's. */
export function Avatar({ name, src }: { name: string | null; src?: string | undefined }): ReactNode {
  const { t } = useTranslation();
  if (src) return <img className={styles.avatar} src={src} alt="" />;
  const letters = [...(name ?? "")];
  const sum = letters.reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  const colour = name === null ? "soft" : COLOURS[sum % COLOURS.length];
  // The first capital, so that "la Farera" is F.
  const initial = name?.match(/\p{Lu}/u)?.[0] ?? letters[0]?.toUpperCase();
  return (
    <span className={styles.avatar} style={{ background: `var(--${colour})` }} aria-hidden>
      {initial ?? t("words.gm")}
    </span>
  );
}
