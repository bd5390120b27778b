import { Timer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Acting, ActingDrawer, useAction } from "../../../kit/forms/acting.tsx";
import { foesFacing } from "../../../kit/game/foes.ts";
import { CommitmentFields } from "../../../kit/rolls/CommitmentFields.tsx";
import { useRollLabel } from "../../../kit/rolls/price-text.ts";
import { RerollField } from "../../../kit/rolls/TeamFields.tsx";
import { useCommitting } from "../../../kit/rolls/use-committing.ts";
import { Checkbox } from "../../../ui/Choice.tsx";
import { SelectField, TextField } from "../../../ui/Field.tsx";
import { firstOrder } from "./first-order.ts";
import { habitsOf } from "./habits.ts";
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
      title={t("play.act.wait.title")}
      subtitle={t("play.act.wait.detail")}
      character={acting.character}
      action={readied ? rollLabel(chosen, "ready") : t("play.act.wait.title")}
      icon={Timer}
      disabled={readied && (!chosen || unheeded)}
      settled={settled}
      onSend={(send) => send("manoeuvre", { ...turn, manoeuvre: { kind: "wait", trigger, ready } })}
      onClose={acting.onClose}
    >
      <TextField
        name="manoeuvre.trigger"
        label={t("manoeuvre.wait.trigger")}
        hint={t("manoeuvre.wait.example")}
        value={trigger}
        onChange={setTrigger}
      />
      <Checkbox
        name={READY}
        label={t("manoeuvre.wait.ready")}
        hint={t(readied ? "manoeuvre.wait.readyHint" : "manoeuvre.wait.openHint")}
        value={readied}
        onChange={setReadied}
      />
      {readied && (
        <>
          <WeaponFields {...fields} />
          <SelectField
            name="manoeuvre.npcId"
            label={t("attack.target")}
            options={[
              { value: null, label: t("manoeuvre.wait.whoever") },
              ...foes.map(({ npc }) => ({ value: npc.id, label: npc.name })),
            ]}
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
