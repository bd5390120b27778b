import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { MOVE, moved } from "../../../rules/index.ts";
import { type Acting, ActingDrawer, useAction } from "../../kit/forms/acting.tsx";
import { foesFacing } from "../../kit/game/foes.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Covered } from "../world/terrain.tsx";
import { Tile, useFacingText } from "./fields/Tile.tsx";

/** team.distract, or a short move toward a foe or away from it (fight.range). */
export function FoeDrawer({ kind, ...acting }: Acting & { kind: "distract" | "move" }): ReactNode {
  const { t } = useTranslation();
  const facingText = useFacingText();
  const { roller, turn, settled } = useAction(acting);
  const foes = foesFacing(roller);
  const [npcId, setNpcId] = useState(foes.find(({ status }) => status === "fighting")?.npc.id);
  const [wanted, setWanted] = useState(true);

  const from = foes.find(({ npc }) => npc.id === npcId)?.distance ?? "beyond";
  const ways = [true, false].map((closer) => ({ closer, to: moved(from, closer ? -1 : 1) }));
  const closer = ways.some((way) => way.closer === wanted && way.to !== from) ? wanted : !wanted;
  return (
    <ActingDrawer
      title={t(`forms.act.${kind}.title`)}
      subtitle={t(`forms.act.${kind}.detail`)}
      character={acting.character}
      action={t(kind === "move" ? `fights.manoeuvre.move.${closer ? "closer" : "away"}` : "forms.act.distract.title")}
      disabled={!npcId}
      settled={settled}
      onSend={async (send) =>
        npcId
          ? send("manoeuvre", { ...turn, manoeuvre: kind === "move" ? { kind, npcId, closer } : { kind, npcId } })
          : null
      }
      onClose={acting.onClose}
    >
      <Choice
        name="manoeuvre.npcId"
        label={t(`fights.manoeuvre.${kind}.foe`)}
        options={foes.map((foe) => ({
          value: foe.npc.id,
          label: <Tile name={foe.npc.name} note={facingText(foe)} />,
          disabled: foe.npc.id !== npcId && (foe.status === "fallen" || foe.status === "fled"),
        }))}
        value={npcId}
        onChange={setNpcId}
      />
      {kind === "move" && (
        <Choice
          name="manoeuvre.closer"
          label={t("fights.manoeuvre.move.way")}
          hint={t("fights.manoeuvre.move.hint")}
          options={ways.map((way) => ({
            value: way.closer,
            label: (
              <Tile
                name={t(`fights.manoeuvre.move.${way.closer ? "closer" : "away"}`)}
                note={t(`words.distance.${way.to}`)}
              />
            ),
            disabled: way.to === from,
          }))}
          value={closer}
          onChange={setWanted}
        />
      )}
      {kind === "move" && <Covered roller={roller} metres={MOVE.shortMetres} />}
    </ActingDrawer>
  );
}
