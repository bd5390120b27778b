import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import { STATS, type Stat } from "../../../rules/index.ts";
import { Pill } from "../../ui/Chip.tsx";
import { Choice, Group } from "../../ui/Choice.tsx";
import type { FieldProps } from "../../ui/Field.tsx";
import { byName } from "../../ui/Field.tsx";

/** One or several of some characters. */
export function CharacterPills({
  characters,
  value,
  onChange,
  ...group
}: FieldProps<string[]> & { characters: readonly Pick<CharacterView, "id" | "name">[] }): ReactNode {
  const { t } = useTranslation();
  const all = characters.every(({ id }) => value.includes(id));
  return (
    <Group {...group}>
      <div className="row">
        {characters.length === 0 && <p className="soft">{t("forms.noneAvailable")}</p>}
        {characters.length > 1 && (
          <Pill pressed={all} onClick={() => onChange(all ? [] : characters.map(({ id }) => id))}>
            {t("forms.everyone")}
          </Pill>
        )}
        {characters.map(({ id, name }) => (
          <Pill
            key={id}
            pressed={value.includes(id)}
            onClick={() => onChange(value.includes(id) ? value.filter((other) => other !== id) : [...value, id])}
          >
            {name}
          </Pill>
        ))}
      </div>
    </Group>
  );
}

interface CharacterChoiceProps {
  readonly label: string;
  readonly characters: readonly CharacterView[];
  readonly value: string | undefined;
  readonly onChange: (id: string) => void;
}

/** Fills a command's `characterId`. */
export function CharacterChoice({ characters, ...field }: CharacterChoiceProps): ReactNode {
  return <Choice name="characterId" options={byName(characters)} {...field} />;
}

export function StatChoice(field: Omit<FieldProps<Stat>, "label"> & { label?: string }): ReactNode {
  const { t } = useTranslation();
  const options = STATS.map((value) => ({ value, label: t(`words.stat.${value}`) }));
  return <Choice label={t("forms.stat")} options={options} {...field} />;
}
