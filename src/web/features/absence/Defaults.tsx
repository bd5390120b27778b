import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView } from "../../../contract/game/views.ts";
import { fallbackOf } from "../../../referee/options/action.ts";
import { hasDefault, inPlayOrder } from "../../../referee/options/decisions.ts";
import { useTable } from "../../client/table.tsx";
import type { AnswerDrawerProps } from "../../kit/decisions/answer.tsx";
import { CommandDrawer, useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { List, Row } from "../../ui/List.tsx";

/** What will be done for each character if these decisions go unanswered. */
export function Defaults({ decisions }: { decisions: readonly DecisionView[] }): ReactNode {
  const { t } = useTranslation();
  const { characters } = useTable("characters").view;
  return (
    <List>
      {characters.map(({ id, name, orders, sheet }) => {
        const fallback = fallbackOf(sheet?.track ?? "hale", orders?.fallback ?? null);
        const action =
          fallback.kind === "attack"
            ? t("absence.defaults.fallback.attack", fallback)
            : t(`absence.defaults.fallback.${fallback.kind}`);
        const kinds = inPlayOrder(decisions).flatMap(({ kind, characterIds }) =>
          characterIds.includes(id) && hasDefault(kind) && kind !== "free-intrusion" ? [kind] : [],
        );
        const outcomes = [...new Set(kinds)].map((kind) => t(`absence.defaults.${kind}`, { action }));
        return outcomes.length > 0 && <Row key={id} title={name} detail={outcomes.join(" · ")} />;
      })}
    </List>
  );
}

export function SettleDrawer({ decision, onClose }: AnswerDrawerProps): ReactNode {
  const { t } = useTranslation();
  return (
    <CommandDrawer
      title={t("decisions.settle")}
      subtitle={t("absence.settle.detail")}
      action={t("absence.settle.action")}
      settled={useSettled(decision)}
      onSend={(send) => send("settle-decision", { decisionId: decision.id })}
      onClose={onClose}
    >
      <Defaults decisions={[decision]} />
    </CommandDrawer>
  );
}
