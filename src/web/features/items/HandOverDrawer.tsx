import { Gift } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import { castOf } from "../../client/people.ts";
import { AudienceFold } from "../../kit/forms/AudiencePicker.tsx";
import { type Acting, ActingDrawer, useAction } from "../../kit/forms/acting.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { byName, TextField } from "../../ui/Field.tsx";
import { useGoods } from "./use-goods.tsx";

/** Items, gear and money, to another character in the scene. `itemId` starts out picked. */
export function HandOverDrawer({ itemId, ...acting }: Acting & { itemId?: string }): ReactNode {
  const { t } = useTranslation();
  const { scene, onClose } = acting;
  const { roller, turn, settled } = useAction(acting);
  const { id: characterId, sheet, items: carried } = roller.character;
  const others = castOf(roller.view, scene).filter(({ id }) => id !== characterId);
  const [toId, setToId] = useState(others.length === 1 ? others[0]?.id : undefined);
  const picking = useGoods(
    { items: carried ?? [], gear: sheet.gear, money: sheet.money },
    { what: t("items.hand.what"), money: t("items.hand.has", { amount: sheet.money }) },
    itemId,
  );
  const [note, setNote] = useState("");
  const [audience, setAudience] = useState<Audience>("everyone");
  return (
    <ActingDrawer
      character={roller.character}
      settled={settled}
      title={t("forms.act.hand.title")}
      subtitle={t("items.hand.detail")}
      action={t("items.hand.title")}
      icon={Gift}
      disabled={!toId || picking.empty}
      onSend={(send) => send("hand-over", { ...turn, audience, toId: toId ?? "", ...picking.goods, note })}
      onClose={onClose}
    >
      <Choice
        name="toId"
        label={t("items.hand.to")}
        hint={others.length === 0 ? t("items.hand.nobody") : undefined}
        options={byName(others)}
        value={toId}
        onChange={setToId}
      />
      {picking.fields}
      <TextField name="note" label={t("items.form.note")} value={note} onChange={setNote} />
      <AudienceFold
        scene={scene}
        value={audience}
        onChange={setAudience}
        except={toId ? [characterId, toId] : characterId}
      />
    </ActingDrawer>
  );
}
