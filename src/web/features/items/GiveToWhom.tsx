import { UserRound, Vault } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { castOf, nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import type { SceneForm } from "../../kit/forms/CommandDrawer.tsx";
import { type Tools, ToolsDrawer } from "../../kit/forms/ToolsDrawer.tsx";
import { GiveItemsDrawer } from "./GiveItemsDrawer.tsx";

/** The GM hands out a find from a scene: first who gets it, and then what it is. */
export function GiveToWhom({ scene, onClose }: SceneForm): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters");
  const giving = (characterId: string | null): ReactNode => (
    <GiveItemsDrawer characterId={characterId} withLibrary onClose={onClose} />
  );
  const tools: Tools = [
    ...castOf(view, scene).map(({ id, name, memberId }) => ({
      icon: UserRound,
      title: name,
      detail: t("characters.playedBy", { name: nameOf(view, memberId) }),
      form: giving(id),
    })),
    { icon: Vault, title: t("frame.pages.stash"), detail: t("stash.subtitle"), form: giving(null) },
  ];
  return <ToolsDrawer title={t("items.give.button")} subtitle={t("forms.forWhom")} tools={tools} onClose={onClose} />;
}
