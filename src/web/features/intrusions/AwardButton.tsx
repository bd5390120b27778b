import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const AwardDrawer = lazy(async () => (await import("./AwardDrawer.tsx")).AwardDrawer, ["forms", "intrusions"]);
export function AwardButton({ characterId }: { characterId?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <DrawerButton icon={Sparkles} opens={(close) => <AwardDrawer characterId={characterId} onClose={close} />}>
      {t("characters.awardXp")}
    </DrawerButton>
  );
}
