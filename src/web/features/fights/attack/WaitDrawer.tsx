import { Timer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Acting, ActingDrawer, useAction } from "../../../kit/forms/acting.tsx";
import { foesFacing } from "../../../kit/game/foes.ts";
import { habitsOf } from "../../../kit/game/habits.ts";
import { CommitmentFields } from "../../../kit/rolls/CommitmentFields.tsx";
import { useRollLabel } from "../../../kit/rolls/price-text.ts";
import { RerollField } from "../../../kit/rolls/TeamFields.tsx";
import { useCommitting } from "../../../kit/rolls/use-committing.ts";
import { Checkbox, SelectField, TextField } from "../../../ui/Field.tsx";
import { firstOrder } from "./first-order.ts";
import { AttackOptions, WeaponFields } from "./WeaponFields.tsx";

const READY = "manoeuvre.ready";

/** fight.wait. An attack held ready is planned with no target, as who is in reach is known only when it is fired. */
export function WaitDrawer(acting: Acting): ReactNode {
  const { t } = useTranslation();
  const rollLabel = useRollLabel();
  const { roller, turn, settled } = useAction(acting);
  const [trigger, setTrigger] = useState("");
  const [readied, setReadied] = useState(false);
  const [reroll, setReroll] = useState(false);
  const [npcId, setNpcId] = useState<string | null>(null);
  const [order, setOrder] = useState(() => firstOrder(roller, habitsOf(acting.character.id)));
  const committing = useCommitting(roller, { kind: "attack", attack: { ...order, targetIds: [] } });

  const { chosen, unheeded } = committing;
  const ready =
    readied && chosen
      ? {
          attack: { ...order, targetIds: npcId ? [npcId] : [], damageEffort: chosen.damageEffort },
          commitment: { ...chosen.commitment, expected: null },
          reroll,
        }
      : null;
  const fields = { roller, name: `${READY}.attack`, value: order, onChange: setOrder };
  const foes = foesFacing(roller).filter(({ npc, status }) => npc.id === npcId || status === "fighting");
  return (
    <ActingDrawer
      title={t("forms.act.wait.title")}
      subtitle={t("forms.act.wait.detail")}
      character={acting.character}
      action={readied ? rollLabel(chosen, "ready") : t("forms.act.wait.title")}
      icon={Timer}
      disabled={readied && (!chosen || unheeded)}
      settled={settled}
      onSend={(send) => send("manoeuvre", { ...turn, manoeuvre: { kind: "wait", trigger, ready } })}
      onClose={acting.onClose}
    >
      <TextField
        name="manoeuvre.trigger"
        label={t("fights.manoeuvre.wait.trigger")}
        hint={t("fights.manoeuvre.wait.example")}
        value={trigger}
        onChange={setTrigger}
      />
      <Checkbox
        name={READY}
        label={t("fights.manoeuvre.wait.ready")}
        hint={t(readied ? "fights.manoeuvre.wait.readyHint" : "fights.manoeuvre.wait.openHint")}
        value={readied}
        onChange={setReadied}
      />
      {readied && (
        <>
          <WeaponFields {...fields} />
          <SelectField
            name="manoeuvre.npcId"
            label={t("fights.attack.target")}
            none={t("fights.manoeuvre.wait.whoever")}
            options={foes.map(({ npc }) => ({ value: npc.id, label: npc.name }))}
            value={npcId}
            onChange={setNpcId}
          />
          <CommitmentFields committing={committing}>
            <RerollField name={`${READY}.reroll`} value={reroll} onChange={setReroll} />
            <AttackOptions {...fields} />
          </CommitmentFields>
        </>
      )}
    </ActingDrawer>
  );
}
