import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";

const AwardDrawer = lazy(async () => (await import("./AwardDrawer.tsx")).AwardDrawer, ["forms", "intrusions"]);
export function AwardButton({ characterId }: { characterId?: string }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  return (
    <Button icon={Sparkles} onClick={() => open((close) => <AwardDrawer characterId={characterId} onClose={close} />)}>
      {t("characters.awardXp")}
    </Button>
  );
}
