import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { hasCondition } from "../../../../referee/effects/running.ts";
import { groupsOf } from "../../../../referee/fights/groups.ts";
import { targetRefusal } from "../../../../referee/rolls/attack.ts";
import { weaponOf } from "../../../../referee/rolls/weapons.ts";
import { castOf } from "../../../client/people.ts";
import { knownNpcs } from "../../../kit/forms/acting.tsx";
import { foesFacing } from "../../../kit/game/foes.ts";
import { habitsOf } from "../../../kit/game/habits.ts";
import { likeliestFoes } from "../../../kit/game/likeliest-foes.ts";
import { Button } from "../../../ui/Button.tsx";
import { Pill } from "../../../ui/Chip.tsx";
import { Choice, Group } from "../../../ui/Choice.tsx";
import { SelectField } from "../../../ui/Field.tsx";
import { useFormat } from "../../../ui/format.ts";
import { Noted, useFacingText } from "../fields/Tile.tsx";
import { aimAt } from "./first-order.ts";
import styles from "./TargetFields.module.css";
import type { OrderProps } from "./WeaponFields.tsx";

/** One foe, or a group of them. */
interface Aim {
  readonly id: string;
  readonly name: string;
  readonly note: string;
  /** Those whom it stands for. */
  readonly ids: readonly string[];
}

/** The fight's foes by group, and whoever else has been chosen. One that falls while chosen stays so, and the form says why. */
export function TargetField({ roller, name, value, onChange }: OrderProps): ReactNode {
  const { t } = useTranslation();
  const { list } = useFormat();
  const facingText = useFacingText();
  const [changing, setChanging] = useState(false);
  const { view, character } = roller;
  const { targetIds } = value;
  const weapon = weaponOf(character, value.weapon);
  const facing = foesFacing(roller);
  if ("code" in weapon || (facing.length === 0 && (!weapon.area || targetIds.length === 0))) return null;

  const isAimed = ({ id }: { id: string }): boolean => targetIds.includes(id);
  const unbound = hasCondition(character.effects, "unbound");
  const foes = facing
    .filter(({ npc }) => !npc.fallen || isAimed(npc))
    .map((foe) => {
      const stands = foe.status === "fighting";
      const far = stands && !unbound && targetRefusal(roller, foe.npc, weapon) !== null;
      const near = stands && foe.distance === "immediate";
      const note = far ? t("fights.attack.status.far") : near ? "" : facingText(foe);
      return { ...foe.npc, stands, far, note, ids: [foe.npc.id] };
    });
  const groups = groupsOf(foes);
  const aims = groups.map(({ id, name, members }): Aim => {
    const [first] = members;
    if (members.length === 1) return first;
    const standing = members.filter(({ stands }) => stands);
    const left = t("fights.attack.left", { count: standing.length });
    const far = standing.length > 0 && standing.every((each) => each.far);
    const note = far ? `${left}, ${t("fights.attack.status.far")}` : left;
    return { id, name, note, ids: members.map((each) => each.id) };
  });
  const others = [...view.npcs, ...view.characters]
    .filter((other) => isAimed(other) && !foes.some(({ id }) => id === other.id))
    .map(({ id, name }): Aim => ({ id, name, note: "", ids: [id] }));
  const members = groups.flatMap((group) =>
    group.members.length > 1 && group.members.some(isAimed) ? group.members : [],
  );
  const aimed = members.filter(isAimed);

  const pick = ({ ids }: Aim): void => {
    const rest = targetIds.filter((id) => !ids.includes(id));
    if (weapon.area && rest.length < targetIds.length) {
      onChange({ ...value, targetIds: rest });
      return;
    }
    const likeliest = likeliestFoes(roller, habitsOf(character.id)).filter(({ npc }) => ids.includes(npc.id));
    const inReach = aimAt(roller, weapon, likeliest);
    const found = (inReach.length > 0 ? inReach : likeliest.slice(0, 1)).map(({ npc }) => npc.id);
    onChange({ ...value, targetIds: [...(weapon.area ? rest : []), ...(found.length > 0 ? found : ids.slice(0, 1))] });
  };
  const field = { area: weapon.area, targetIds };
  return (
    <div>
      <Aims
        {...field}
        name={`${name}.targetIds`}
        label={t(weapon.area ? "fights.attack.targets" : "fights.attack.whom")}
        eyebrow
        aims={[...aims, ...others]}
        onPick={pick}
      />
      {members.length > 0 &&
        (changing || aimed.some(({ stands }) => !stands) ? (
          <div className={styles.members}>
            <Aims
              {...field}
              name="member"
              label={t("fights.attack.which")}
              aims={members}
              onPick={(aim) => {
                setChanging(true);
                pick(aim);
              }}
            />
          </div>
        ) : (
          <p className={styles.aimed}>
            <span>{list(aimed.map(({ name, note }) => (note && !weapon.area ? `${name} (${note})` : name)))}</span>
            <Button look="quiet" onClick={() => setChanging(true)}>
              {t("fights.attack.change")}
            </Button>
          </p>
        ))}
    </div>
  );
}

interface AimsProps {
  readonly name: string;
  readonly label: string;
  readonly eyebrow?: boolean;
  /** Several may be chosen. */
  readonly area: boolean;
  readonly aims: readonly Aim[];
  readonly targetIds: readonly string[];
  readonly onPick: (aim: Aim) => void;
}

function Aims({ area, aims, targetIds, onPick, ...group }: AimsProps): ReactNode {
  const isChosen = ({ ids }: Aim): boolean => ids.some((id) => targetIds.includes(id));
  if (!area) {
    return (
      <Choice
        {...group}
        size="pills"
        options={aims.map(({ id, name, note }) => ({ value: id, label: <Noted name={name} notes={[note]} /> }))}
        value={aims.find(isChosen)?.id}
        onChange={(id) => aims.filter((aim) => aim.id === id).forEach(onPick)}
      />
    );
  }
  return (
    <Group {...group}>
      <div className="row">
        {aims.map((aim) => (
          <Pill key={aim.id} pressed={isChosen(aim)} onClick={() => onPick(aim)}>
            <Noted name={aim.name} notes={[aim.note]} />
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
      label={t(
        only || foes.length + value.targetIds.length === 0 ? "fights.attack.target" : "fights.attack.otherTarget",
      )}
      none={t("fights.attack.choose")}
      options={options}
      value={(!weapon.area && options.find((option) => option.value === value.targetIds[0])?.value) || null}
      onChange={(id) => onChange({ ...value, targetIds: choose(id) })}
    />
  );
}
