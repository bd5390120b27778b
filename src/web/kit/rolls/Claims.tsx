import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Influence } from "../../../contract/effects/shorthand.ts";
import { allowsTeamwork, helpFor } from "../../../referee/rolls/teamwork.ts";
import { skillModifier } from "../../../rules/index.ts";
import { Group } from "../../ui/Choice.tsx";
import { useFormat } from "../../ui/format.ts";
import { Rows } from "../../ui/Rows.tsx";
import { blankInfluence, InfluenceFields } from "../forms/InfluenceFields.tsx";
import { type PillItem, Pills } from "./Pills.tsx";
import { carriedGear, commitmentOf, leavesRoomForHelp, toggled } from "./picks.ts";
import { useTicks } from "./Ticks.tsx";
import type { Committing } from "./use-committing.ts";

/** How many of each list show before asking for more. If some skills plainly apply, no others do. */
const SHOWN = { skills: 3, gear: 2 } as const;
/** action.sneak, action.ride */
const USUAL_ASSETS = { sneak: ["camouflage", "dimLight", "cover"], ride: ["saddle"] } as const;
const KINDS: readonly Influence["kind"][] = ["asset", "step", "bonus"];

/** The skills, assets and help that the player brings to a roll. */
export function Claims(committing: Committing): ReactNode {
  const { roller, roll, frame, picks, setPicks: onChange } = committing;
  const { tasks } = useTicks(committing);
  const { t } = useTranslation();
  const { signed, list } = useFormat();
  const { sheet } = roller.character;
  const suggested = frame?.skills ?? [];
  const commitment = commitmentOf(sheet, suggested, picks);
  // Only a task can be about anything at all; the rolls of a fight seldom use more than what is found for them.
  const shown = (usual: number): number => (roll.kind === "task" ? usual : 0);

  const given = frame && allowsTeamwork(frame) ? helpFor(roller, frame) : [];
  const helpers = given.flatMap(({ condition, named: fits }) => (fits ? (condition.effect.helper?.name ?? []) : []));
  const team = leavesRoomForHelp(picks.team) ? picks.team : null;
  const help: PillItem = {
    key: "help",
    text: t("teamwork.helpedBy", { names: list(helpers) }),
    pressed: commitment.useHelp,
    onClick: () => onChange({ ...picks, useHelp: !commitment.useHelp, team }),
  };
  const claimable = given
    .filter(({ named: fits }) => !fits)
    .map(
      ({
        condition: {
          id,
          effect: { helper, note },
        },
      }): PillItem => {
        const pressed = commitment.claimedHelp?.includes(id) ?? false;
        const others = picks.claimedHelp.filter((other) => other !== id);
        return {
          key: `help:${id}`,
          text: t("teamwork.helpedWith", { name: helper?.name ?? "", task: note ?? "" }),
          pressed,
          onClick: () => onChange({ ...picks, claimedHelp: pressed ? others : [...others, id], team }),
        };
      },
    );

  const listed = sheet.skills
    .filter(({ name }) => !suggested.includes(name))
    .map(
      ({ name, level }): PillItem => ({
        key: `skill:${name}`,
        text: `${name}, ${t(`words.skill.${level}`)} ${signed(skillModifier(level).amount)}`,
        pressed: commitment.skills.includes(name),
        onClick: () => onChange({ ...picks, skills: toggled(picks.skills, name) }),
      }),
    );
  const skills = [...listed, ...tasks].map(
    (pill, index): PillItem => ({ ...pill, rare: suggested.length > 0 || index >= shown(SHOWN.skills) }),
  );

  const gear = carriedGear(sheet).map((name, index): PillItem => {
    const pressed = picks.gear.includes(name);
    return {
      key: `gear:${name}`,
      text: pressed ? `${name} ${signed(-1)}` : name,
      pressed,
      rare: index >= shown(SHOWN.gear),
      onClick: () => onChange({ ...picks, gear: toggled(picks.gear, name) }),
    };
  });

  const action = frame?.terms.action?.kind;
  const slow: PillItem = {
    key: "halfSpeed",
    text: `${t("surroundings.chip.halfSpeed")} ${signed(-1)}`,
    pressed: picks.halfSpeed,
    onClick: () => onChange({ ...picks, halfSpeed: !picks.halfSpeed }),
  };
  const usual = (action === "sneak" || action === "ride" ? USUAL_ASSETS[action] : [])
    .map((asset) => t(`commitment.asset.${asset}`))
    .filter((label) => !commitment.influences.some((influence) => influence.label === label))
    .map(
      (label): PillItem => ({
        key: `asset:${label}`,
        text: label,
        icon: Plus,
        onClick: () => onChange({ ...picks, typed: [...picks.typed, { kind: "asset", label, amount: -1 }] }),
      }),
    );
  const ofAction = action === "sneak" ? [slow, ...usual] : usual;

  const others = KINDS.map(
    (kind): PillItem => ({
      key: kind,
      text: t(`commitment.add.${kind}`),
      icon: Plus,
      rare: kind !== "asset",
      onClick: () => onChange({ ...picks, typed: [...picks.typed, blankInfluence(kind)] }),
    }),
  );

  // An unticked skill shows its steps too, and is easily taken for one that already counts.
  const unclaimed = skills.some(({ rare }) => !rare) && !skills.some(({ pressed }) => pressed);

  return (
    <>
      <Group
        name="commitment.influences"
        label={t("commitment.claims")}
        hint={unclaimed ? t("commitment.unclaimed") : undefined}
        eyebrow
      >
        <Pills
          items={[...(helpers.length > 0 ? [help] : []), ...claimable, ...skills, ...gear, ...ofAction, ...others]}
        />
      </Group>
      <Rows value={picks.typed} onChange={(typed) => onChange({ ...picks, typed })}>
        {(influence, change, index) => (
          <InfluenceFields
            name={`commitment.influences.${index}`}
            label={t(`forms.influence.kind.${influence.kind}`)}
            value={influence}
            onChange={change}
          />
        )}
      </Rows>
    </>
  );
}
