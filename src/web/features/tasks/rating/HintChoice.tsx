import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Hint } from "../../../../contract/rolls/task.ts";
import { Choice } from "../../../ui/Choice.tsx";
import styles from "./HintChoice.module.css";

const HINTS: readonly Hint[] = ["easy", "normal", "hard", "impossible"];

/** task.hint: the GM's own word, which nothing computes from the difficulty. */
export function HintChoice({ value, onChange }: { value: Hint | null; onChange: (hint: Hint) => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Choice
      name="rating.hint"
      label={t("tasks.rating.hint")}
      hint={t(value ? "tasks.rating.hintGiven" : "tasks.rating.noHint")}
      size="narrow"
      options={HINTS.map((hint) => ({
        value: hint,
        label: <span className={styles.word}>{t(`words.hint.${hint}`)}</span>,
      }))}
      value={value ?? undefined}
      onChange={onChange}
    />
  );
}
