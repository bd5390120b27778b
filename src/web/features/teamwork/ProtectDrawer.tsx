import { ShieldPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Protection } from "../../../referee/options/protection.ts";
import { EXTRA_DAMAGE } from "../../../rules/index.ts";
import { nameOf } from "../../client/people.ts";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import { ActingDrawer, useRoller } from "../../kit/forms/acting.tsx";
import { useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { CommitmentFields } from "../../kit/rolls/CommitmentFields.tsx";
import { useRollLabel } from "../../kit/rolls/price-text.ts";
import { useCommitting } from "../../kit/rolls/use-committing.ts";
import { Choice } from "../../ui/Choice.tsx";

/** team.draw, team.interpose */
export function ProtectDrawer({
  decision,
  strike,
  character,
  ways,
  onClose,
}: Protection & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const rollLabel = useRollLabel();
  const roller = useRoller(character, strike.sceneId);
  const [way, setWay] = useState(ways[0] ?? "draw");
  const committing = useCommitting(roller, { kind: "draw", entryId: strike.id, npcId: strike.attacker.id });
  const { title, detail } = useDecisionText()(roller.view, decision);

  const { chosen, unheeded } = committing;
  const draw = strike.drawnFromId !== null ? "contest" : strike.determined ? "roll" : "plain";
  const rolls = way === "draw" && draw === "roll";
  const ally = nameOf(roller.view, strike.characterId);
  const body = { decisionId: decision.id, characterId: character.id };
  return (
    <ActingDrawer
      title={t("decisions.protect.title", { ally })}
      subtitle={`${title} · ${detail}`}
      character={roller.character}
      action={rolls ? rollLabel(chosen) : t(`teamwork.protect.${way}`)}
      icon={ShieldPlus}
      disabled={rolls && (!chosen || unheeded)}
      settled={useSettled(decision)}
      onSend={(send) =>
        way === "interpose"
          ? send("interpose", body)
          : send("draw-attack", { ...body, commitment: (rolls && chosen?.commitment) || {} })
      }
      onClose={onClose}
    >
      <Choice
        name="way"
        label={t("teamwork.protect.how")}
        hint={
          way === "draw"
            ? t(`teamwork.protect.drawHint.${draw}`, { ally })
            : t("teamwork.protect.interposeHint", { damage: EXTRA_DAMAGE.interposing })
        }
        options={ways.map((value) => ({ value, label: t(`teamwork.protect.${value}`) }))}
        value={way}
        onChange={setWay}
      />
      {rolls && <CommitmentFields committing={committing} />}
    </ActingDrawer>
  );
}
