import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView } from "../../../contract/game/views.ts";
import type { Roll } from "../../../referee/rolls/roll.ts";
import { useCommand } from "../../client/table.tsx";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import { type Acting, useRoller } from "../../kit/forms/acting.tsx";
import { useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { CommitmentDrawer } from "../../kit/rolls/CommitmentDrawer.tsx";
import { Button } from "../../ui/Button.tsx";
import { Fold } from "../../ui/List.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { ArmorTicks } from "../effects/ArmorTicks.tsx";
import type { Reaction } from "./answers.tsx";

type ReactionDrawerProps = Pick<Acting, "character" | "onClose"> & { readonly decision: DecisionView };

const COMMANDS = { initiative: "roll-initiative", defence: "defend", intercept: "intercept" } as const;

function rollFor({ entry }: DecisionView): Extract<Roll, { kind: Reaction }> {
  if (entry.kind === "strike") return { kind: "defence", strike: entry };
  if (entry.kind !== "deed" || entry.deed.kind !== "blocked") return { kind: "initiative" };
  return { kind: "intercept", entryId: entry.id, npcId: entry.npcs[0]?.id ?? "", modifiers: entry.deed.modifiers };
}

/** fight.initiative, defence.roll, defence.forgo, fight.intercept */
export function ReactionDrawer({ decision, character, onClose }: ReactionDrawerProps): ReactNode {
  const { t } = useTranslation();
  const roller = useRoller(character, decision.entry.sceneId);
  const { title, detail } = useDecisionText()(roller.view, decision);
  const forgoing = useCommand();
  const [armorFor, setArmorFor] = useState<string[]>([]);
  const roll = rollFor(decision);
  const decisionId = decision.id;
  const forgo = async (): Promise<void> => {
    if (await forgoing.send("defend", { decisionId, commitment: null, armorFor })) onClose();
  };
  return (
    <CommitmentDrawer
      title={title}
      subtitle={detail}
      roller={roller}
      roll={roll}
      settled={useSettled(decision) && !forgoing.busy}
      onCommit={(send, { commitment }) =>
        send(COMMANDS[roll.kind], { decisionId, commitment, ...(armorFor.length > 0 && { armorFor }) })
      }
      onClose={onClose}
      options={
        roll.kind === "defence" && (
          <>
            <ArmorTicks bearer={roller.character} name="armorFor" value={armorFor} onChange={setArmorFor} />
            <Fold label={t("fights.forgo.title")}>
              <p className="soft">{t("fights.forgo.about")}</p>
              <Button look="danger" busy={forgoing.busy} onClick={forgo}>
                {t("fights.forgo.action")}
              </Button>
              <Problems problems={forgoing.problems} />
            </Fold>
          </>
        )
      }
    />
  );
}
