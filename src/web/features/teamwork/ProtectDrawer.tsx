import { ShieldPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Protection, protectionsIn } from "../../../referee/options/protection.ts";
import { EXTRA_DAMAGE } from "../../../rules/index.ts";
import { nameOf, playable } from "../../client/people.ts";
import { useWholeTable } from "../../client/table.tsx";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import { ActingDrawer, useRoller } from "../../kit/forms/acting.tsx";
import { useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { CommitmentFields } from "../../kit/rolls/CommitmentFields.tsx";
import { useRollLabel } from "../../kit/rolls/price-text.ts";
import { useCommitting } from "../../kit/rolls/use-committing.ts";
import { Choice } from "../../ui/Choice.tsx";

interface ProtectDrawerProps {
  /** The characters who might step in. */
  readonly by: readonly Protection["character"][];
  /** What it opens at. */
  readonly first: Protection;
  readonly onClose: () => void;
}

/** team.draw, team.interpose */
export function ProtectDrawer({ by, first, onClose }: ProtectDrawerProps): ReactNode {
  const { t } = useTranslation();
  const rollLabel = useRollLabel();
  const { view } = useWholeTable();
  const { sceneId } = first.strike;
  const offered = protectionsIn(
    view,
    sceneId,
    playable(view).filter(({ id }) => by.some((each) => each.id === id)),
  );
  // An attack that is answered meanwhile stays picked, so that the button never turns to another unnoticed.
  const [picked, setPicked] = useState(first);
  const { decision, strike, character, ways } = offered.find((each) => keyOf(each) === keyOf(picked)) ?? picked;
  const roller = useRoller(character, sceneId);
  const [wanted, setWay] = useState(ways[0]);
  const way = ways.find((each) => each === wanted) ?? ways[0] ?? "draw";
  const committing = useCommitting(roller, { kind: "draw", entryId: strike.id, npcId: strike.attacker.id });
  const textOf = useDecisionText();
  const { title, detail } = textOf(view, decision);
  const several = offered.some((each) => each.character.id !== character.id);
  const labelOf = (each: Protection): string => {
    const attack = [textOf(view, each.decision).title, each.strike.terms.title].filter(Boolean).join(" · ");
    return several ? t("teamwork.protect.as", { name: each.character.name, attack }) : attack;
  };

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
      {offered.some((each) => keyOf(each) !== keyOf(picked)) && (
        <Choice
          name="decisionId"
          label={t("teamwork.protect.which")}
          size="wide"
          options={offered.map((each) => ({ value: keyOf(each), label: labelOf(each) }))}
          value={keyOf(picked)}
          onChange={(key) => setPicked(offered.find((each) => keyOf(each) === key) ?? picked)}
        />
      )}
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

function keyOf({ decision, character }: Protection): string {
  return `${decision.id} ${character.id}`;
}
