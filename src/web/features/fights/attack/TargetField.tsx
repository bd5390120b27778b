import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { hasCondition } from "../../../../referee/effects/conditions.ts";
import { targetRefusal, weaponOf } from "../../../../referee/rolls/attack.ts";
import { castOf } from "../../../client/people.ts";
import { knownNpcs } from "../../../kit/forms/acting.tsx";
import { foesFacing } from "../../../kit/game/foes.ts";
import { Pill } from "../../../ui/Chip.tsx";
import { Choice, Group } from "../../../ui/Choice.tsx";
import { SelectField } from "../../../ui/Field.tsx";
import { Tile, useFacingText } from "../fields/Tile.tsx";
import type { OrderProps } from "./WeaponFields.tsx";

/** The fight's foes, and whoever else has been chosen. One that falls while chosen stays so, and the form says why. */
export function TargetField({ roller, name, value, onChange }: OrderProps): ReactNode {
  const { t } = useTranslation();
  const facingText = useFacingText();
  const { view, character } = roller;
  const { targetIds } = value;
  const weapon = weaponOf(character, value.weapon);
  if ("code" in weapon) return null;

  const unbound = hasCondition(character.effects, "unbound");
  const foes = foesFacing(roller).map((foe) => {
    const far = foe.status === "fighting" && !unbound && targetRefusal(roller, foe.npc, weapon) !== null;
    return { ...foe.npc, note: far ? t("fights.attack.status.far") : facingText(foe) };
  });
  const others = [...view.npcs, ...view.characters]
    .filter(({ id }) => targetIds.includes(id) && !foes.some((foe) => foe.id === id))
    .map((other) => ({ fallen: false, ...other, note: "" }));
  const targets = [...foes, ...others];
  const group = {
    name: `${name}.targetIds`,
    label: t(weapon.area ? "fights.attack.targets" : "fights.attack.target"),
    eyebrow: true,
  };
  if (!weapon.area) {
    return (
      foes.length > 0 && (
        <Choice
          {...group}
          options={targets.map(({ id, name, note, fallen }) => ({
            value: id,
            label: <Tile name={name} note={note} />,
            disabled: fallen && !targetIds.includes(id),
          }))}
          value={targetIds[0]}
          onChange={(id) => onChange({ ...value, targetIds: [id] })}
        />
      )
    );
  }
  const toggled = (id: string): string[] =>
    targetIds.includes(id) ? targetIds.filter((other) => other !== id) : [...targetIds, id];
  return (
    <Group {...group}>
      <div className="row">
        {targets.map(({ id, name, note }) => (
          <Pill
            key={id}
            pressed={targetIds.includes(id)}
            onClick={() => onChange({ ...value, targetIds: toggled(id) })}
          >
            {note ? `${name} · ${note}` : name}
          </Pill>
        ))}
      </div>
    </Group>
  );
}

/** Whoever is not one of the fight's foes: an object, another PC, or outside a fight anyone. */
export function OtherTargetField({ roller, name, value, onChange }: OrderProps): ReactNode {
  const { t } = useTranslation();
  const { view, sceneId, character } = roller;
  const weapon = weaponOf(character, value.weapon);
  if ("code" in weapon) return null;
  const foes = foesFacing(roller);
  const npcs = knownNpcs(view.npcs)
    .filter((npc) => !foes.some((foe) => foe.npc === npc))
    .filter((npc) => value.targetIds.includes(npc.id) || targetRefusal(roller, npc, weapon) === null);
  const scene = view.scenes.find(({ id }) => id === sceneId);
  const rivals = castOf(view, scene).filter(({ id }) => id !== character.id);
  const options = [...npcs, ...rivals].map((target) => ({ value: target.id, label: target.name }));
  if (options.length === 0) return null;

  const only = foes.length === 0 && !weapon.area;
  const joins = (id: string): boolean => weapon.area && !rivals.some((rival) => rival.id === id);
  const choose = (id: string | null): string[] =>
    id === null ? [] : joins(id) ? [...new Set([...value.targetIds.filter(joins), id])] : [id];
  return (
    <SelectField
      name={only ? `${name}.targetIds` : "otherTarget"}
      label={t(only ? "fights.attack.target" : "fights.attack.otherTarget")}
      options={[{ value: null, label: t("fights.attack.choose") }, ...options]}
      value={(!weapon.area && options.find((option) => option.value === value.targetIds[0])?.value) || null}
      onChange={(id) => onChange({ ...value, targetIds: choose(id) })}
    />
  );
}
