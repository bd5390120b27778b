import { Hourglass, X } from "lucide-react";
import type { ReactNode } from "react";
import type { CharacterView } from "../../../contract/game/views.ts";
import { helps } from "../../../referee/effects/running.ts";
import { type ConditionKind, conditionRule } from "../../../rules/index.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { conditionText, lastingText } from "../../kit/entries/effects.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import styles from "./EffectChips.module.css";

const HELPFUL: readonly ConditionKind[] = ["guard", "helped", "unbound"];

interface EffectChipsProps {
  readonly holder: Pick<CharacterView, "id" | "conditions" | "modifiers">;
}

/** What is running on a character or an NPC. The GM may end any, and a player only a helpful modifier of their own. */
export function EffectChips({ holder: { id: holderId, conditions, modifiers } }: EffectChipsProps): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const { view, gm } = useTable("characters");
  const { problems, send } = useCommand();
  if (conditions.length + modifiers.length === 0) return null;
  const own = view.characters.some(({ id, memberId }) => id === holderId && memberId === view.me.id);
  return (
    <div className={styles.effects}>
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
      {modifiers.map((modifier) => (
        <span key={modifier.id}>
          <Chip icon={Hourglass}>{lastingText(modifier, wording)}</Chip>
          {(gm || (own && helps(modifier.influence))) && (
            <IconButton
              icon={X}
              label={t("common.removeNamed", { name: modifier.influence.label })}
              onClick={() => send("remove-modifier", { holderId, modifierId: modifier.id })}
            />
          )}
        </span>
      ))}
      <Problems problems={problems} />
    </div>
  );
}
