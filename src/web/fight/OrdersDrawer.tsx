import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useTable } from "../game/table.tsx";
import { ActingDrawer } from "../play/ActingDrawer.tsx";
import { playable } from "../play/playable.ts";
import { AbsenceButton } from "./Absence.tsx";
import { OrderFields } from "./OrderFields.tsx";

/** What a character does without waiting for their player, and that player's being away. */
export function OrdersDrawer({ characterId, onClose }: { characterId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const character = playable(view).find(({ id }) => id === characterId);
  const [orders, setOrders] = useState(character?.orders);
  if (!character || !orders) return null;
  const member = view.members.find(({ id }) => id === character.memberId);
  return (
    <ActingDrawer
      title={t("orders.title")}
      subtitle={t("orders.about", { name: character.name })}
      character={character}
      action={t("orders.save")}
      onSend={(send) => send("set-orders", { characterId, orders })}
      onClose={onClose}
    >
      <OrderFields character={character} value={orders} onChange={setOrders} />
      {member && (
        <>
          <h3 className="eyebrow">{t("orders.absence.title")}</h3>
          <p className="soft">{t(member.absent ? "orders.absence.now" : "orders.absence.about")}</p>
          <AbsenceButton member={member} />
        </>
      )}
    </ActingDrawer>
  );
}
