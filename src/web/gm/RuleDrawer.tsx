import { Dices, SlidersHorizontal, Sparkles, Target, Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../contract/views.ts";
import { DiceDrawer } from "../play/act/DiceDrawer.tsx";
import { Menu, MenuItem } from "../play/Menu.tsx";
import { Drawer } from "../ui/Drawer.tsx";
import { AwardDrawer } from "./AwardDrawer.tsx";
import { IntrudeDrawer } from "./IntrusionDrawers.tsx";
import { ModifierDrawer } from "./ModifierDrawer.tsx";
import { OfferDrawer } from "./OfferDrawer.tsx";

const TOOLS = [
  { tool: "task", icon: Target, title: "gm.offer.title", detail: "gm.offer.detail" },
  { tool: "intrusion", icon: Zap, title: "gm.intrusion.title", detail: "gm.intrusion.detail" },
  { tool: "award", icon: Sparkles, title: "gm.award.title", detail: "gm.award.detail" },
  { tool: "modifier", icon: SlidersHorizontal, title: "gm.modifier.title", detail: "gm.modifier.detail" },
  { tool: "dice", icon: Dices, title: "play.act.dice.title", detail: "play.act.dice.detail" },
] as const;

type Tool = (typeof TOOLS)[number]["tool"];

interface RuleDrawerProps {
  readonly scene: SceneView;
  readonly start?: "task" | "intrusion" | undefined;
  readonly onClose: () => void;
}

/** Everything that the GM can start in a scene. The chosen form takes this drawer's place. */
export function RuleDrawer({ start, ...form }: RuleDrawerProps): ReactNode {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState<Tool | undefined>(start);
  switch (chosen) {
    case "task":
      return <OfferDrawer {...form} />;
    case "intrusion":
      return <IntrudeDrawer {...form} />;
    case "award":
      return <AwardDrawer {...form} />;
    case "modifier":
      return <ModifierDrawer onClose={form.onClose} />;
    case "dice":
      return <DiceDrawer {...form} characterId={null} />;
    case undefined:
      return (
        <Drawer title={t("gm.title")} subtitle={form.scene.name} onClose={form.onClose}>
          <Menu>
            {TOOLS.map(({ tool, icon, title, detail }) => (
              <MenuItem key={tool} icon={icon} title={t(title)} detail={t(detail)} onClick={() => setChosen(tool)} />
            ))}
          </Menu>
        </Drawer>
      );
  }
}
