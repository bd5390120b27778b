import { useTranslation } from "react-i18next";
import type { NpcAction } from "../../../../contract/fights/fight.ts";
import { nameOf } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import { useFormat } from "../../../ui/format.ts";
import { useArrivals } from "../plan/use-plan.ts";

/** An NPC that was planned for may since have been removed. */
export function useNpcName(sceneId: string): (npcId: string) => string {
  const { t } = useTranslation();
  const npcs = [...useTable("npcs").view.npcs, ...useArrivals(sceneId)];
  return (npcId) => npcs.find(({ id }) => id === npcId)?.name ?? t("desk.fight.removed");
}

/** What an NPC will do, without its name: "ataca a Oskil · garras". */
export function useActionText(sceneId: string): (action: NpcAction) => string {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters", "npcs");
  const { list } = useFormat();
  const npcName = useNpcName(sceneId);
  const deed = (action: NpcAction): string => {
    switch (action.kind) {
      case "attack":
        return t("desk.fight.does.attack", { names: list(action.characterIds.map((id) => nameOf(view, id))) });
      case "clash":
        return t("desk.fight.does.attack", { names: npcName(action.targetId) });
      case "move":
        return t("desk.fight.does.move", { distance: t(`words.distance.${action.distance}`) });
      default:
        return t(`desk.fight.does.${action.kind}`);
    }
  };
  return (action) =>
    [
      deed(action),
      "label" in action && action.label.trim(),
      action.interceptorId && t("desk.fight.does.past", { name: nameOf(view, action.interceptorId) }),
    ]
      .filter(Boolean)
      .join(" · ");
}
