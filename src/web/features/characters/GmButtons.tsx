import { Sparkles, Tag } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";

const AwardDrawer = lazy(async () => ({ default: (await import("../intrusions/AwardDrawer.tsx")).AwardDrawer }));
const ModifierDrawer = lazy(async () => ({ default: (await import("../effects/ModifierDrawer.tsx")).ModifierDrawer }));

export function AwardButton({ characterId }: { characterId?: string }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  return (
    <Button icon={Sparkles} onClick={() => open((close) => <AwardDrawer characterId={characterId} onClose={close} />)}>
      {t("characters.awardXp")}
    </Button>
  );
}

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
