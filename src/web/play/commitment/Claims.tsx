import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../contract/sheet.ts";
import type { Commitment, Influence, TermsView } from "../../../contract/task.ts";
import { skillModifier } from "../../../rules/index.ts";
import { Group } from "../../ui/Choice.tsx";
import { useFormat } from "../../ui/format.ts";
import { blankInfluence, InfluenceFields } from "../InfluenceFields.tsx";
import { Rows } from "../Rows.tsx";
import { type PillItem, Pills } from "./Pills.tsx";
import { carriedGear, isNamedIn, type Picks, usableAbilities } from "./picks.ts";

/** How many of each list show before asking for more. If the title names some skills, only those do. */
const SHOWN = { skills: 3, abilities: 2, gear: 2 } as const;
const KINDS: readonly Influence["kind"][] = ["asset", "step", "bonus"];

interface ClaimsProps {
  readonly sheet: Sheet;
  readonly terms: Pick<TermsView, "title" | "stat">;
  readonly picks: Picks;
  /** What the picks come to. */
  readonly commitment: Commitment;
  readonly onChange: (picks: Picks) => void;
}

/** The skills, ability and assets that the player brings to a task. */
export function Claims({ sheet, terms, picks, commitment, onChange }: ClaimsProps): ReactNode {
  const { t } = useTranslation();
  const { signed } = useFormat();
  const named = ({ name }: { name: string }): number => Number(isNamedIn(terms.title, name));

  const matches = sheet.skills.filter(named).length;

  const skills = sheet.skills
    .toSorted((a, b) => named(b) - named(a))
    .map(({ name, level }, index): PillItem => {
      const pressed = commitment.skills.includes(name);
      return {
        key: `skill:${name}`,
        text: `${name}, ${t(`words.skill.${level}`)} ${signed(skillModifier(level).amount)}`,
        pressed,
        rare: index >= (matches || SHOWN.skills),
        onClick: () => onChange({ ...picks, skills: new Map(picks.skills).set(name, !pressed) }),
      };
    });

  const abilities = usableAbilities(sheet, terms.stat)
    .toSorted((a, b) => b.eases - a.eases)
    .map(({ name, eases, cost }, index): PillItem => {
      const pressed = commitment.ability === name;
      const effect = eases > 0 ? `${name} ${signed(-eases)}` : name;
      return {
        key: `ability:${name}`,
        text: cost > 0 ? t("commitment.costing", { effect, cost }) : effect,
        pressed,
        rare: index >= SHOWN.abilities || eases === 0,
        onClick: () => onChange({ ...picks, ability: pressed ? null : name }),
      };
    });

  const gear = carriedGear(sheet).map((name, index): PillItem => {
    const pressed = picks.gear.includes(name);
    return {
      key: `gear:${name}`,
      text: pressed ? `${name} ${signed(-1)}` : name,
      pressed,
      rare: index >= SHOWN.gear,
      onClick: () =>
        onChange({ ...picks, gear: pressed ? picks.gear.filter((other) => other !== name) : [...picks.gear, name] }),
    };
  });

  const others = KINDS.map(
    (kind): PillItem => ({
      key: kind,
      text: t(`commitment.add.${kind}`),
      icon: Plus,
      rare: kind !== "asset",
      onClick: () => onChange({ ...picks, typed: [...picks.typed, blankInfluence(kind)] }),
    }),
  );

  return (
    <>
      <Group name="commitment.influences" label={t("commitment.claims")} eyebrow>
        <Pills items={[...skills, ...abilities, ...gear, ...others]} />
      </Group>
      <Rows value={picks.typed} onChange={(typed) => onChange({ ...picks, typed })}>
        {(influence, change, index) => (
          <InfluenceFields
            name={`commitment.influences.${index}`}
            label={t(`play.influence.kind.${influence.kind}`)}
            value={influence}
            onChange={change}
          />
        )}
      </Rows>
    </>
  );
}
