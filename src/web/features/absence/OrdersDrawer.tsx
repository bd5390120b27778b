import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Orders } from "../../../contract/absence/orders.ts";
import type { Done } from "../../../contract/site/api.ts";
import { usualWeapons } from "../../../referee/rolls/weapons.ts";
import { REFUSAL_XP } from "../../../rules/index.ts";
import { type CharacterWithSheet, castOf, playable } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { ActingDrawer } from "../../kit/forms/acting.tsx";
import type { Send } from "../../kit/forms/CommandDrawer.tsx";
import { binder, Checkbox, changedFields, NumberField, SelectField } from "../../ui/Field.tsx";

/** What a character does without waiting for their player, and that player's being away. */
export function OrdersDrawer({ characterId, onClose }: { characterId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters");
  const character = playable(view).find(({ id }) => id === characterId);
  // An order that is not touched here follows the character, so that saving undoes no change made elsewhere.
  const [changes, setChanges] = useState<Partial<Orders>>({});
  const [away, setAway] = useState<boolean | null>(null);
  const member = view.members.find(({ id }) => id === character?.memberId);
  const base = character?.orders;
  if (!character || !base || !member) return null;
  const orders = { ...base, ...changes };

  // The orders go first, since an absence sets them off at once.
  const save = async (send: Send): Promise<Done | null> => {
    const saved = await send("set-orders", { characterId, orders });
    return saved && away !== null ? send("mark-absent", { memberId: member.id, absent: away }) : saved;
  };
  return (
    <ActingDrawer
      title={t("absence.orders.title")}
      subtitle={t("absence.orders.about", { name: character.name })}
      character={character}
      action={t("absence.orders.save")}
      onSend={save}
      onClose={onClose}
    >
      <OrderFields character={character} value={orders} onChange={(next) => setChanges(changedFields(base, next))} />
      <Checkbox
        name="absent"
        label={t(`scene.absence.${member.id === view.me.id ? "mine" : "theirs"}.away`, { name: member.name })}
        hint={t("absence.about")}
        value={away ?? member.absent}
        onChange={setAway}
      />
    </ActingDrawer>
  );
}

interface OrderFieldsProps {
  readonly character: CharacterWithSheet;
  readonly value: Orders;
  readonly onChange: (orders: Orders) => void;
}

/** The fixed menu of standing orders. Each says what silence does without it. */
function OrderFields(props: OrderFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(props.value, props.onChange, "orders");
  return (
    <>
      <Checkbox
        label={t("absence.orders.initiative.label")}
        hint={t("absence.orders.initiative.hint")}
        {...field("initiative")}
      />
      <Defend {...props} />
      <Checkbox
        label={t("absence.orders.intercept.label")}
        hint={t("absence.orders.intercept.hint")}
        {...field("intercept")}
      />
      <Protect {...props} />
      <Fallback {...props} />
      <SelectField
        label={t("absence.orders.intrusions.label")}
        hint={t("absence.orders.intrusions.hint")}
        options={([null, "accept", "refuse"] as const).map((value) => ({
          value,
          label: t(`absence.orders.intrusions.${value ?? "ask"}`, { xp: REFUSAL_XP }),
        }))}
        {...field("intrusions")}
      />
    </>
  );
}

function Defend({ character, value, onChange }: OrderFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field =
    value.defend && binder(value.defend, (defend) => onChange({ ...value, defend }), "absence.orders.defend");
  const levels = Array.from({ length: character.sheet.effort + 1 }, (_, count) => count);
  return (
    <>
      <Checkbox
        name="orders.defend"
        label={t("absence.orders.defend.label")}
        hint={t("absence.orders.defend.hint")}
        value={value.defend !== null}
        onChange={(ticked) => onChange({ ...value, defend: ticked ? { effort: 0, floor: 0 } : null })}
      />
      {field && (
        <div className="columns">
          <SelectField
            label={t("absence.orders.defend.effort")}
            options={levels.map((count) => ({ value: count, label: t("commitment.levels", { count }) }))}
            {...field("effort")}
          />
          {field("effort").value > 0 && <NumberField label={t("absence.orders.defend.floor")} {...field("floor")} />}
        </div>
      )}
    </>
  );
}

function Protect({ character, value, onChange }: OrderFieldsProps): ReactNode {
  const { t } = useTranslation();
  const allies = castOf(useTable("characters").view).filter(({ id }) => id !== character.id);
  const choices = (["interpose", "draw"] as const).flatMap((how) =>
    allies.map(({ id, name }) => ({
      protect: { how, allyId: id },
      label: t(`absence.orders.protect.${how}`, { name }),
    })),
  );
  const keyOf = (protect: Orders["protect"]): string | null => protect && `${protect.how} ${protect.allyId}`;
  if (allies.length === 0) return null;
  return (
    <SelectField
      name="orders.protect.allyId"
      label={t("absence.orders.protect.label")}
      hint={t(`absence.orders.protect.hint.${value.protect?.how ?? "none"}`)}
      none={t("absence.orders.protect.none")}
      options={choices.map(({ protect, label }) => ({ value: keyOf(protect), label }))}
      value={keyOf(value.protect)}
      onChange={(key) =>
        onChange({ ...value, protect: choices.find(({ protect }) => keyOf(protect) === key)?.protect ?? null })
      }
    />
  );
}

function Fallback({ character, value, onChange }: OrderFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { fallback } = value;
  // An attack that has left the sheet stays on show, for the table to refuse by name.
  const ordered = fallback?.kind === "attack" ? [fallback.name] : [];
  const names = [...new Set([...usualWeapons(character).map(({ weapon }) => weapon.name), ...ordered])];
  const choices: Orders["fallback"][] = [
    null,
    ...names.map((name) => ({ kind: "attack" as const, name })),
    { kind: "pass" },
  ];
  const labelOf = (choice: Orders["fallback"]): string =>
    t(`absence.orders.fallback.${choice?.kind ?? "guard"}`, { name: choice?.kind === "attack" ? choice.name : "" });
  return (
    <SelectField
      name="orders.fallback"
      label={t("absence.orders.fallback.label")}
      hint={t(fallback?.kind === "attack" ? "absence.orders.fallback.attackHint" : "absence.orders.fallback.hint")}
      options={choices.map(labelOf).map((label) => ({ value: label, label }))}
      value={labelOf(fallback)}
      onChange={(label) => onChange({ ...value, fallback: choices.find((each) => labelOf(each) === label) ?? null })}
    />
  );
}
