import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Condition } from "../../../contract/effects/shorthand.ts";
import { type ConditionKind, conditionRule } from "../../../rules/index.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { conditionText } from "../../kit/entries/condition.ts";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import styles from "./LastingModifiers.module.css";

const HELPFUL: readonly ConditionKind[] = ["guard", "helped", "unbound"];

interface ConditionChipsProps {
  readonly holderId: string;
  readonly conditions: readonly Condition[];
}

/** Each opens its rule, and the GM may end any. */
export function ConditionChips({ holderId, conditions }: ConditionChipsProps): ReactNode {
  const { t } = useTranslation();
  const { gm } = useTable();
  const { problems, send } = useCommand();
  if (conditions.length === 0) return null;
  return (
    <div className={styles.modifiers}>
      {conditions.map((condition) => {
        const { id: conditionId, kind } = condition;
        const text = conditionText(condition, t);
        return (
          <span key={conditionId}>
            <RuleChip rule={conditionRule(kind)} tone={HELPFUL.includes(kind) ? "accent" : "plain"}>
              {text}
            </RuleChip>
            {gm && (
              <IconButton
                icon={X}
                label={t("cards.condition.lift", { condition: text })}
                onClick={() => send("lift-condition", { holderId, conditionId })}
              />
            )}
          </span>
        );
      })}
      <Problems problems={problems} />
    </div>
  );
}
