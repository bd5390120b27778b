import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import type { Orders } from "../../../contract/absence/orders.ts";
import type { CharacterView } from "../../../contract/game/views.ts";
import { useWording, type Wording } from "../../kit/entries/wording.ts";
import styles from "../../kit/game/SheetSection.module.css";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const OrdersDrawer = lazy(async () => (await import("./OrdersDrawer.tsx")).OrdersDrawer, ["absence", "commitment"]);

/** What a character does unasked, for their player and the GM. */
export function StandingOrders({ character: { id, status, orders } }: { character: CharacterView }): ReactNode {
  const wording = useWording();
  const { t } = wording;
  if (!orders || status !== "approved") return null;
  const lines = linesOf(orders, wording).filter((line) => typeof line === "string");
  return (
    <section className={`unprinted ${styles.section}`}>
      <h2 className="eyebrow">{t("characters.orders.title")}</h2>
      <ul>
        {lines.length === 0 && <li className="soft">{t("characters.orders.none")}</li>}
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <DrawerButton look="quiet" icon={ListChecks} opens={(close) => <OrdersDrawer characterId={id} onClose={close} />}>
        {t(lines.length === 0 ? "characters.orders.give" : "characters.orders.change")}
      </DrawerButton>
    </section>
  );
}

function linesOf(orders: Orders, { t, name }: Wording): (string | false | null)[] {
  const { initiative, defend, protect, intercept, fallback, intrusions } = orders;
  return [
    initiative && t("characters.orders.initiative"),
    defend && t("characters.orders.defend", { count: defend.effort, floor: defend.floor }),
    protect && t(`characters.orders.${protect.how}`, { ally: name(protect.allyId) }),
    intercept && t("characters.orders.intercept"),
    fallback && (fallback.kind === "pass" ? t("characters.orders.pass") : t("characters.orders.attack", fallback)),
    intrusions && t(`characters.orders.${intrusions}`),
  ];
}
