import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../contract/limits.ts";
import type { Stat } from "../../rules/index.ts";
import { castOf } from "../game/people.ts";
import { type Acting, useTurn } from "../play/act/acting.ts";
import { CommitmentDrawer } from "../play/commitment/CommitmentDrawer.tsx";
import { StatChoice } from "../play/StatChoice.tsx";
import { Choice } from "../ui/Choice.tsx";
import { SelectField } from "../ui/Field.tsx";

const POINTS = Array.from({ length: LIMITS.difficulty }, (_, index) => index + 1);

/** damage.first-aid. A patient gets one attempt a day, so none is chosen for the player. */
export function FirstAidDrawer(acting: Acting): ReactNode {
  const { t } = useTranslation();
  const { roller, turn, settled } = useTurn(acting);
  const [patientId, setPatientId] = useState("");
  const [stat, setStat] = useState<Stat>("might");
  const [points, setPoints] = useState(3);
  const aid = { patientId, stat, points };
  return (
    <CommitmentDrawer
      title={t("play.act.firstAid.title")}
      subtitle={t("play.act.firstAid.detail")}
      roller={roller}
      roll={{ kind: "first-aid", ...aid }}
      start={{ team: acting.team ?? null }}
      missing={patientId ? undefined : t("recovery.aid.choose")}
      settled={settled}
      onCommit={(send, { commitment, team }) => send("first-aid", { ...turn, ...aid, commitment, team })}
      onClose={acting.onClose}
    >
      <Choice
        name="patientId"
        label={t("recovery.aid.patient")}
        options={castOf(roller.view, acting.scene).map(({ id, name }) => ({ value: id, label: name }))}
        value={patientId}
        onChange={setPatientId}
      />
      <StatChoice name="stat" label={t("recovery.aid.pool")} value={stat} onChange={setStat} />
      <SelectField
        name="points"
        label={t("recovery.aid.points")}
        options={POINTS.map((count) => ({ value: count, label: t("recovery.aid.difficulty", { count }) }))}
        value={points}
        onChange={setPoints}
      />
    </CommitmentDrawer>
  );
}
