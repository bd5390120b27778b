import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { Team } from "../../../contract/rolls/task.ts";
import { REROLL_XP } from "../../../rules/index.ts";
import { nameOf } from "../../client/people.ts";
import { Checkbox, Choice } from "../../ui/Choice.tsx";
import type { FieldProps } from "../../ui/Field.tsx";
import { Foreseen } from "../forms/Foreseen.tsx";
import { alliesToCome, type TeamOption, teamKey } from "./team-options.ts";
import type { Committing } from "./use-committing.ts";

interface TeamFieldsProps extends Committing {
  readonly options: readonly TeamOption[];
  /** The choice that has been made is not one of another group's. */
  readonly active: boolean;
}

/** team.one-at-a-time */
export function TeamFields({ roller, picks, setPicks, refusal, options, active }: TeamFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { team } = picks;
  const words = ({ team: option, held }: TeamOption, part: "label" | "hint"): string =>
    held
      ? t(`team.join.${held.for === "pincer" ? "pincer" : "complement"}.${part}`, {
          name: nameOf(roller.view, held.characterId),
        })
      : t(`team.option.${option.kind === "hold" ? option.for : "covering-fire"}.${part}`);
  const find = (key: string): TeamOption | undefined => options.find((option) => teamKey(option.team) === key);
  const current = find(teamKey(team));
  const setTeam = (chosen: Team | null): void => setPicks({ ...picks, team: chosen });
  return (
    <>
      <Choice
        name="team"
        label={t("team.title")}
        hint={current && words(current, "hint")}
        eyebrow
        options={[
          { value: teamKey(null), label: t("team.now") },
          ...options.map((option) => ({ value: teamKey(option.team), label: words(option, "label") })),
        ]}
        value={teamKey(team)}
        onChange={(key) => setTeam(find(key)?.team ?? null)}
      />
      {active && refusal?.field === "team" && <Foreseen refusal={refusal} />}
      {active && team?.kind === "hold" && (
        <HoldFields team={team} allies={alliesToCome(roller).length} onChange={setTeam} />
      )}
    </>
  );
}

interface HoldFieldsProps {
  readonly team: Extract<Team, { kind: "hold" }>;
  readonly allies: number;
  readonly onChange: (team: Team) => void;
}

function HoldFields({ team, allies, onChange }: HoldFieldsProps): ReactNode {
  const { t } = useTranslation();
  const counts = Array.from({ length: Math.min(allies, LIMITS.claims) }, (_, index) => index + 1);
  return (
    <>
      {team.for === "help" && counts.length > 1 && (
        <Choice
          name="team.helpers"
          label={t("team.helpers")}
          size="narrow"
          options={counts.map((value) => ({ value, label: value }))}
          value={team.helpers}
          onChange={(helpers) => onChange({ ...team, helpers })}
        />
      )}
      <RerollField name="team.reroll" value={team.reroll} onChange={(reroll) => onChange({ ...team, reroll })} />
    </>
  );
}

/** roll.reroll, answered in advance for a die that may fall while its player is away. */
export function RerollField(field: Omit<FieldProps<boolean>, "label">): ReactNode {
  const { t } = useTranslation();
  return <Checkbox {...field} label={t("team.reroll", { xp: REROLL_XP })} hint={t("team.rerollHint")} />;
}
