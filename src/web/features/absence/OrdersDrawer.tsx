import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Orders } from "../../../contract/absence/orders.ts";
import type { Done } from "../../../contract/site/api.ts";
import { playable } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { ActingDrawer } from "../../kit/forms/acting.tsx";
import type { Send } from "../../kit/forms/CommandDrawer.tsx";
import { changedFields } from "../../ui/binder.ts";
import { Checkbox } from "../../ui/Choice.tsx";
import { OrderFields } from "./OrderFields.tsx";

/** What a character does without waiting for their player, and that player's being away. */
export function OrdersDrawer({ characterId, onClose }: { characterId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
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
