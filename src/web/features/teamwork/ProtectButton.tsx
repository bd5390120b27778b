import { ShieldPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView } from "../../../contract/game/views.ts";
import { protections } from "../../../referee/options/protection.ts";
import { myCharacters, nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const ProtectDrawer = lazy(
  async () => (await import("./ProtectDrawer.tsx")).ProtectDrawer,
  ["commitment", "forms", "teamwork"],
);

/** On an ally's open defence, one for each of the viewer's characters who could step in; on any other decision, none. */
export function ProtectButton({ decision, look }: { decision: DecisionView; look?: "quiet" }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "scenes", "characters", "fights", "decisions");
  const scene = view.scenes.find(({ id }) => id === decision.entry.sceneId);
  const mine = scene ? myCharacters(view, scene) : [];
  return protections(view, decision, mine).map((protection) => {
    const { character, strike } = protection;
    const words = { name: character.name, ally: nameOf(view, strike.characterId) };
    return (
      <DrawerButton
        key={character.id}
        look={look ?? "secondary"}
        icon={ShieldPlus}
        opens={(onClose) => <ProtectDrawer {...protection} onClose={onClose} />}
      >
        {t(mine.length > 1 ? "decisions.protect.as" : "decisions.protect.title", words)}
      </DrawerButton>
    );
  });
}
