import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { Team } from "../../../contract/rolls/task.ts";
import { fightOf } from "../../../referee/fights/combatants.ts";
import { alliesToCome } from "../../../referee/options/holding.ts";
import type { Frame, Roller } from "../../../referee/rolls/roll.ts";
import { holdsIn, teamworkOf } from "../../../referee/rolls/teamwork.ts";
import { GANG_SIZE, REROLL_XP } from "../../../rules/index.ts";
import { nameOf } from "../../client/people.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Checkbox, type FieldProps } from "../../ui/Field.tsx";
import { Foreseen } from "../forms/acting.tsx";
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
      ? t(`teamwork.join.${held.for === "pincer" ? "pincer" : "complement"}.${part}`, {
          name: nameOf(roller.view, held.characterId),
        })
      : t(`teamwork.option.${option.kind === "hold" ? option.for : "covering-fire"}.${part}`);
  const find = (key: string): TeamOption | undefined => options.find((option) => teamKey(option.team) === key);
  const current = find(teamKey(team));
  const setTeam = (chosen: Team | null): void => setPicks({ ...picks, team: chosen });
  return (
    <>
      <Choice
        name="team"
        label={t("teamwork.title")}
        hint={current && words(current, "hint")}
        eyebrow
        options={[
          { value: teamKey(null), label: t("teamwork.now") },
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
          label={t("teamwork.helpers")}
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
  return <Checkbox {...field} label={t("teamwork.reroll", { xp: REROLL_XP })} hint={t("teamwork.rerollHint")} />;
}

export interface TeamOption {
  readonly team: Team;
  /** The ally's roll that it joins. */
  readonly held?: EntryOf<"held">;
  /** An ally is holding for it. */
  readonly awaited?: boolean;
}

const HOLDS = ["gang-up", "pincer", "help", "complement"] as const;

export function teamKey(team: Team | null): string {
  return team?.kind === "hold" ? team.for : team?.kind === "join" ? team.heldId : (team?.kind ?? "");
}

/** The ways of working with others that fit this roll, and that somebody is still there to answer. */
export function teamOptions(roller: Roller, frame: Frame): TeamOption[] {
  const free = alliesToCome(roller).map(({ id }) => id);
  const holds = HOLDS.filter((kind) => free.length > 0 && (kind !== "gang-up" || canGangUp(roller, frame, free)));
  const gathering = holdsIn(roller).some((held) => held.for === "gang-up" && held.npc?.id === frame.terms.npc?.id);
  const candidates: TeamOption[] = [
    ...holdsIn(roller).map((held): TeamOption => ({ team: { kind: "join", heldId: held.id }, held, awaited: true })),
    ...holds.map(
      (kind): TeamOption => ({
        team: { kind: "hold", for: kind, reroll: false, helpers: 1 },
        awaited: kind === "gang-up" && gathering,
      }),
    ),
    { team: { kind: "covering-fire" } },
  ];
  return candidates.filter(({ team }) => {
    // A missing skill hides nothing: the player may have one to tick.
    const teamwork = teamworkOf(roller, frame, team, "trained", { useHelp: false });
    return !("code" in teamwork) && (team.kind !== "hold" || teamwork.holds);
  });
}

function canGangUp(roller: Roller, { terms: { npc } }: Frame, toCome: readonly string[]): boolean {
  const fighters = fightOf(roller.view, roller.sceneId, roller.character.id)?.fighters ?? [];
  const committed = [
    ...fighters.filter(({ attackedId }) => attackedId === npc?.id),
    ...holdsIn(roller).filter((held) => held.ranged !== null && held.npc?.id === npc?.id),
  ].map(({ characterId }) => characterId);
  return new Set([roller.character.id, ...committed, ...toCome]).size >= GANG_SIZE;
}

/** The allies' held rolls that this one bears on: those it can join, and for an attack every other attack. */
export function holdsAbout(roller: Roller, frame: Frame): EntryOf<"held">[] {
  const joinable = teamOptions(roller, frame).map(({ held }) => held);
  return holdsIn(roller).filter((held) => joinable.includes(held) || (frame.attack !== null && held.ranged !== null));
}
