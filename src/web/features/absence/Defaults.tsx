import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView } from "../../../contract/game/views.ts";
import { useTable } from "../../client/table.tsx";
import { WINDOW_KINDS } from "../../client/window.ts";
import type { AnswerDrawerProps } from "../../kit/decisions/answer.tsx";
import { CommandDrawer, useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { List, Row } from "../../ui/List.tsx";

const DEFAULTED = ["intrusion", "offer", "join", "effect", ...WINDOW_KINDS] as const;

/** What will be done for each character if these decisions go unanswered. */
export function Defaults({ decisions }: { decisions: readonly DecisionView[] }): ReactNode {
  const { t } = useTranslation();
  const { characters } = useTable().view;
  return (
    <List>
      {characters.map(({ id, name, orders, sheet }) => {
        const fallback = sheet?.track === "debilitated" ? ({ kind: "pass" } as const) : orders?.fallback;
        const action =
          fallback?.kind === "attack"
            ? t("gm.defaults.fallback.attack", fallback)
            : t(`gm.defaults.fallback.${fallback?.kind ?? "guard"}`);
        const outcomes = DEFAULTED.filter((kind) =>
          decisions.some((decision) => decision.kind === kind && decision.characterIds.includes(id)),
        ).map((kind) => t(`gm.defaults.${kind}`, { action }));
        return outcomes.length > 0 && <Row key={id} title={name} detail={outcomes.join(" · ")} />;
      })}
    </List>
  );
}

export function SettleDrawer({ decision, onClose }: AnswerDrawerProps): ReactNode {
  const { t } = useTranslation();
  return (
    <CommandDrawer
      title={t("gm.settle.title")}
      subtitle={t("gm.settle.detail")}
      action={t("gm.settle.action")}
      settled={useSettled(decision)}
      onSend={(send) => send("settle-decision", { decisionId: decision.id })}
      onClose={onClose}
    >
      <Defaults decisions={[decision]} />
    </CommandDrawer>
  );
}
