import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { hasCondition } from "../../../../referee/effects/running.ts";
import { targetRefusal } from "../../../../referee/rolls/attack.ts";
import { frameRoll } from "../../../../referee/rolls/frame.ts";
import { weaponOf } from "../../../../referee/rolls/weapons.ts";
import { castOf } from "../../../client/people.ts";
import { termsText } from "../../../kit/entries/wording.ts";
import { type Acting, knownNpcs, useAction } from "../../../kit/forms/acting.tsx";
import { foesFacing } from "../../../kit/game/foes.ts";
import { CommitmentDrawer } from "../../../kit/rolls/CommitmentDrawer.tsx";
import { Pill } from "../../../ui/Chip.tsx";
import { Choice, Group } from "../../../ui/Choice.tsx";
import { SelectField } from "../../../ui/Field.tsx";
import { Tile, useFacingText } from "../fields/Tile.tsx";
import { firstOrder } from "./first-order.ts";
import { habitsOf } from "./habits.ts";
import { AttackOptions, type OrderProps, WeaponFields } from "./WeaponFields.tsx";

/** fight.attack, in a fight or outside one. */
export function AttackDrawer(acting: Acting): ReactNode {
  const { t } = useTranslation();
  const { roller, turn, settled } = useAction(acting);
  const [order, setOrder] = useState(() => firstOrder(roller, habitsOf(acting.character.id)));
  const roll = { kind: "attack", attack: order } as const;
  const frame = frameRoll(roller, roll);
  const fields = { roller, name: "attack", value: order, onChange: setOrder };
  const fighting = foesFacing(roller).length > 0;
  const about = (): string => {
    if ("code" in frame) return t("forms.act.attack.detail");
    if (frame.opposed === null) return termsText(frame.terms, t);
    return t("fights.attack.contest", { stat: t(`words.stat.${frame.terms.stat}`) });
  };
  return (
    <CommitmentDrawer
      title={t("decisions.attack")}
      subtitle={about()}
      roller={roller}
      roll={roll}
      start={{ team: acting.team ?? null }}
      missing={order.targetIds.length > 0 ? undefined : t("fights.attack.chooseTarget")}
      settled={settled}
      narrated
      onCommit={(send, { commitment, team, damageEffort, narration }) =>
        send("attack", { ...turn, attack: { ...order, damageEffort }, commitment, team, narration })
      }
      onClose={acting.onClose}
      options={<AttackOptions {...fields}>{fighting && <OtherTargetField {...fields} />}</AttackOptions>}
    >
      <WeaponFields {...fields} />
      <TargetField {...fields} />
      {!fighting && <OtherTargetField {...fields} />}
    </CommitmentDrawer>
  );
}

/** The fight's foes, and whoever else has been chosen. One that falls while chosen stays so, and the form says why. */
function TargetField({ roller, name, value, onChange }: OrderProps): ReactNode {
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
function OtherTargetField({ roller, name, value, onChange }: OrderProps): ReactNode {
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
      none={t("fights.attack.choose")}
      options={options}
      value={(!weapon.area && options.find((option) => option.value === value.targetIds[0])?.value) || null}
      onChange={(id) => onChange({ ...value, targetIds: choose(id) })}
    />
  );
}
