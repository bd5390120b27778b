import { Tag } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";

const ModifierDrawer = lazy(async () => (await import("./ModifierDrawer.tsx")).ModifierDrawer, ["effects", "forms"]);

export function ModifierButton({ holderId, look }: { holderId?: string; look?: "quiet" }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  return (
    <Button
      look={look}
      icon={Tag}
      onClick={() => open((close) => <ModifierDrawer holderId={holderId} onClose={close} />)}
    >
      {t("characters.placeModifier")}
    </Button>
  );
}
