import { useTranslation } from "react-i18next";
import type { TermsView } from "../../../contract/rolls/task.ts";

/** What the players are told of a task: "Vigor · dificultad 4", "Intelecto · parece difícil". */
export function useTermsText(): (terms: TermsView) => string {
  const { t } = useTranslation();
  const rating = ({ disclosure, difficulty, circumstances, hint }: TermsView): string => {
    if (disclosure === "hinted" && hint) return t("cards.terms.seems", { hint: t(`words.hint.${hint}`) });
    if (disclosure !== "open" || difficulty === null) return t("cards.terms.hidden");
    const total = circumstances.reduce((sum, { steps, secret }) => (secret ? sum : sum + steps), difficulty);
    return total > 0 ? t("cards.terms.difficulty", { difficulty: total }) : t("words.outcome.routine");
  };
  return (terms) => `${t(`words.stat.${terms.stat}`)} · ${rating(terms)}`;
}
