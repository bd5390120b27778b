import { BriefcaseMedical } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../contract/characters/sheet.ts";
import { LIMITS } from "../../../contract/common/limits.ts";
import { figured } from "../../../referee/effects/figures.ts";
import { livingIn } from "../../../referee/options/scenes.ts";
import { STATS, type Stat } from "../../../rules/index.ts";
import { nameOf } from "../../client/people.ts";
import { useCommand } from "../../client/table.tsx";
import { type Acting, useAction } from "../../kit/forms/acting.tsx";
import { StatChoice } from "../../kit/forms/choices.tsx";
import { Pools } from "../../kit/game/Pools.tsx";
import { CommitmentDrawer } from "../../kit/rolls/CommitmentDrawer.tsx";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { byName, SelectField } from "../../ui/Field.tsx";
import { Problems } from "../../ui/ProblemText.tsx";

const USUAL_POINTS = 3;

type Patient = Pick<Sheet, "pools" | "maxPools" | "track"> & { readonly aided?: boolean };

/** damage.first-aid. A patient gets one attempt a day, so none is chosen for the player. */
export function FirstAidDrawer(acting: Acting): ReactNode {
  const { t } = useTranslation();
  const { roller, turn, settled } = useAction(acting);
  const examining = useCommand();
  const [patientId, setPatientId] = useState("");
  const [examined, setExamined] = useState<ReadonlyMap<string, Patient>>(new Map());
  const [chosenStat, setStat] = useState<Stat>();
  const [chosenPoints, setPoints] = useState(USUAL_POINTS);

  const cast = livingIn(roller.view.characters, acting.scene.cast);
  const name = nameOf(roller.view, patientId);
  const known = cast.find(({ id }) => id === patientId);
  const patient: Patient | undefined = known?.sheet
    ? figured({ ...known, sheet: known.sheet })
    : examined.get(patientId);
  const stat = chosenStat ?? (patient ? neediest(patient) : "might");
  const room = patient ? patient.maxPools[stat] - patient.pools[stat] : LIMITS.difficulty;
  const most = Math.max(1, Math.min(LIMITS.difficulty, room));
  const aid = { patientId, stat, points: Math.min(chosenPoints, most) };
  const missing = !patientId ? t("recovery.aid.choose") : room === 0 ? t("recovery.aid.full") : undefined;

  async function examine(): Promise<void> {
    const { sceneId, characterId } = turn;
    const done = await examining.send("examine-patient", { sceneId, characterId, patientId });
    const card = done?.update.added?.find(({ id }) => id === done.id);
    const seen = card?.kind === "manoeuvre" ? card.manoeuvre : undefined;
    if (seen?.kind === "examine") setExamined((before) => new Map(before).set(seen.patient.id, seen));
  }

  return (
    <CommitmentDrawer
      title={t("forms.act.firstAid.title")}
      subtitle={t("forms.act.firstAid.detail")}
      roller={roller}
      roll={{ kind: "first-aid", ...aid }}
      start={{ team: acting.team ?? null }}
      missing={missing}
      settled={settled}
      onCommit={(send, { commitment, team }) => send("first-aid", { ...turn, ...aid, commitment, team })}
      onClose={acting.onClose}
    >
      <Choice
        name="patientId"
        label={t("recovery.aid.patient")}
        options={byName(cast)}
        value={patientId}
        onChange={(id) => {
          setPatientId(id);
          setStat(undefined);
        }}
      />
      {patient && (
        <div role="status" className="card stack">
          <b>{t("recovery.aid.state", { name, track: t(`words.track.${patient.track}`) })}</b>
          <Pools sheet={patient} />
          {patient.aided && <p>{t("refusals.already-aided", { name })}</p>}
        </div>
      )}
      {patientId && !patient && (
        <>
          <Button icon={BriefcaseMedical} busy={examining.busy} onClick={examine}>
            {t("recovery.aid.examine", { name })}
          </Button>
          <p className="soft">{t("recovery.aid.examineHint", { name })}</p>
          <Problems problems={examining.problems} />
        </>
      )}
      <StatChoice name="stat" label={t("recovery.aid.pool")} value={stat} onChange={setStat} />
      <SelectField
        name="points"
        label={t("recovery.aid.points")}
        options={Array.from({ length: most }, (_, index) => ({
          value: index + 1,
          label: t("recovery.aid.difficulty", { count: index + 1 }),
        }))}
        value={aid.points}
        onChange={setPoints}
      />
    </CommitmentDrawer>
  );
}

/** The Pool with the least left of its maximum, so that an empty one, which holds the track down, comes first. */
function neediest({ pools, maxPools }: Patient): Stat {
  return STATS.reduce((worst, stat) => (pools[stat] / maxPools[stat] < pools[worst] / maxPools[worst] ? stat : worst));
}
