import { Tag } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const ModifierDrawer = lazy(async () => (await import("./ModifierDrawer.tsx")).ModifierDrawer, ["effects", "forms"]);

export function ModifierButton({ holderId, look }: { holderId?: string; look?: "quiet" }): ReactNode {
  const { t } = useTranslation();
  return (
    <DrawerButton look={look} icon={Tag} opens={(close) => <ModifierDrawer holderId={holderId} onClose={close} />}>
      {t("characters.placeModifier")}
    </DrawerButton>
  );
}
