import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { type Acting, ActingDrawer, useAction } from "../../kit/forms/acting.tsx";
import { TextField } from "../../ui/Field.tsx";

/** fight.guard, or an action spent on nothing that the rules track. */
export function StandByDrawer({ kind, ...acting }: Acting & { kind: "guard" | "pass" }): ReactNode {
  const { t } = useTranslation();
  const { turn, settled } = useAction(acting);
  const [note, setNote] = useState("");
  return (
    <ActingDrawer
      title={t(`forms.act.${kind}.title`)}
      subtitle={t(`forms.act.${kind}.detail`)}
      character={acting.character}
      action={t(`forms.act.${kind}.title`)}
      settled={settled}
      onSend={(send) => send("manoeuvre", { ...turn, manoeuvre: { kind, note } })}
      onClose={acting.onClose}
    >
      <TextField
        name="manoeuvre.note"
        label={t(`fights.manoeuvre.${kind}.note`)}
        hint={t(`fights.manoeuvre.${kind}.hint`)}
        value={note}
        onChange={setNote}
      />
    </ActingDrawer>
  );
}
