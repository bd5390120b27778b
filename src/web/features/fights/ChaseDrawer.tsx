import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { fightingFirst } from "../../../referee/fights/combatants.ts";
import { type Acting, knownNpcs, useAction } from "../../kit/forms/acting.tsx";
import { foesFacing } from "../../kit/game/foes.ts";
import { CommitmentDrawer } from "../../kit/rolls/CommitmentDrawer.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { SelectField } from "../../ui/Field.tsx";
import { useFacingText } from "./fields/Tile.tsx";

const GOALS = ["catch", "escape"] as const;

/** fight.chase */
export function ChaseDrawer(acting: Acting): ReactNode {
  const { t } = useTranslation();
  const facingText = useFacingText();
  const { roller, turn, settled } = useAction(acting);
  const foes = foesFacing(roller);
  const quarry = foes.find(({ status }) => status === "fled") ?? foes.find(({ status }) => status === "fighting");
  const known = knownNpcs(fightingFirst(roller.view)).filter(({ kind }) => kind === "creature");
  const [npcId, setNpcId] = useState(quarry?.npc.id ?? known.findLast(({ fallen }) => !fallen)?.id ?? "");
  const [goal, setGoal] = useState<(typeof GOALS)[number]>("catch");
  const options =
    foes.length > 0 ? foes.map((foe) => ({ ...foe.npc, name: `${foe.npc.name} · ${facingText(foe)}` })) : known;
  return (
    <CommitmentDrawer
      title={t("forms.act.chase.title")}
      subtitle={t("forms.act.chase.detail")}
      roller={roller}
      roll={{ kind: "chase", npcId, goal }}
      start={{ team: acting.team ?? null }}
      settled={settled}
      onCommit={(send, { commitment, team }) => send("chase", { ...turn, npcId, goal, commitment, team })}
      onClose={acting.onClose}
    >
      <Choice
        name="goal"
        label={t("forms.what", { name: acting.character.name })}
        hint={foes.length > 0 ? t(`fights.manoeuvre.chase.${goal}.hint`) : undefined}
        options={GOALS.map((value) => ({ value, label: t(`fights.manoeuvre.chase.${value}.label`) }))}
        value={goal}
        onChange={setGoal}
      />
      <SelectField
        name="npcId"
        label={t(`fights.manoeuvre.chase.${goal}.whom`)}
        options={options
          .filter(({ id, kind, fallen }) => id === npcId || (kind === "creature" && !fallen))
          .map(({ id, name }) => ({ value: id, label: name }))}
        value={npcId}
        onChange={setNpcId}
      />
    </CommitmentDrawer>
  );
}
