import type { TFunction } from "i18next";
import { ShieldPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameView } from "../../../contract/game/views.ts";
import { type Protection, protectionsIn } from "../../../referee/options/protection.ts";
import { myCharacters, nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const ProtectDrawer = lazy(
  async () => (await import("./ProtectDrawer.tsx")).ProtectDrawer,
  ["commitment", "forms", "teamwork"],
);

/** The title of the one control that offers all of these. */
export function protectTitle(
  view: Pick<GameView, "characters" | "members">,
  offered: readonly Protection[],
  t: TFunction,
): string {
  const [allyId = "", ...others] = new Set(offered.map(({ strike }) => strike.characterId));
  return others.length > 0 ? t("decisions.protect.any") : t("decisions.protect.title", { ally: nameOf(view, allyId) });
}

/** Shown while any of the viewer's characters could step in for an ally. */
export function ProtectButton({ sceneId }: { sceneId: string }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "scenes", "characters", "fights", "decisions");
  const scene = view.scenes.find(({ id }) => id === sceneId);
  const by = scene ? myCharacters(view, scene) : [];
  const offered = protectionsIn(view, sceneId, by);
  const [first] = offered;
  if (!first) return null;
  return (
    <DrawerButton
      look="quiet"
      icon={ShieldPlus}
      opens={(onClose) => <ProtectDrawer by={by} first={first} onClose={onClose} />}
    >
      {protectTitle(view, offered, t)}
    </DrawerButton>
  );
}
