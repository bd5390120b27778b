import { ListChecks } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcView } from "../../../contract/game/views.ts";
import { NO_COMPANION_ORDERS } from "../../../referee/options/companions.ts";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Checkbox } from "../../ui/Field.tsx";

export function OrdersDrawer({ npc, onClose }: { npc: NpcView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [orders, setOrders] = useState(npc.companion?.orders ?? NO_COMPANION_ORDERS);
  return (
    <CommandDrawer
      title={t("companions.orders.of", { name: npc.name })}
      subtitle={t("companions.orders.silence")}
      action={t("common.save")}
      icon={ListChecks}
      onSend={(send) => send("order-companion", { npcId: npc.id, orders })}
      onClose={onClose}
    >
      <Checkbox
        name="orders.defend"
        label={t("companions.orders.defend")}
        value={orders.defend}
        onChange={(defend) => setOrders({ ...orders, defend })}
      />
      <Choice
        name="orders.fallback"
        label={t("companions.orders.fallback")}
        hint={orders.fallback === "attack" ? t("companions.orders.attackHint") : undefined}
        options={(["pass", "attack"] as const).map((value) => ({ value, label: t(`companions.${value}.title`) }))}
        value={orders.fallback}
        onChange={(fallback) => setOrders({ ...orders, fallback })}
      />
    </CommandDrawer>
  );
}
