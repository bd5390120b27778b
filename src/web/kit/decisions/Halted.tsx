import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { AnswerProps } from "./answer.tsx";

/** Why "defend against all" stopped short for a decision's character, and how many attacks are still to be met. */
export function Halted({ view, decision }: Pick<AnswerProps, "view" | "decision">): ReactNode {
  const { t } = useTranslation();
  const left = view.decisions.filter(
    ({ kind, characterIds }) => kind === "defence" && characterIds[0] === decision.characterIds[0],
  );
  const why = left.findLast(({ halted }) => halted)?.halted;
  return (
    why && (
      <p role="status" className="soft">
        {t(`decisions.halted.${why}`)} {t("decisions.halted.left", { count: left.length })}
      </p>
    )
  );
}
