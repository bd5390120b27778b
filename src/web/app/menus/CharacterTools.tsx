import {
  Backpack,
  CirclePlus,
  Dices,
  HeartCrack,
  ListChecks,
  Magnet,
  MoveHorizontal,
  SlidersHorizontal,
  Sparkle,
  Star,
  UserPlus,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import { fightAt, fightOf } from "../../../referee/fights/combatants.ts";
import { recruitsIn } from "../../../referee/options/roster.ts";
import { useWholeTable } from "../../client/table.tsx";
import { OrdersDrawer } from "../../features/absence/OrdersDrawer.tsx";
import { useAbsenceTool } from "../../features/absence/use-absence-tool.tsx";
import { ModifierDrawer } from "../../features/effects/ModifierDrawer.tsx";
import { PlaceEffects } from "../../features/effects/place-effects.ts";
import { AfflictDrawer, HarmDrawer } from "../../features/fights/rulings/HarmDrawers.tsx";
import { GiveItemsDrawer } from "../../features/items/GiveItemsDrawer.tsx";
import { GravityDrawer } from "../../features/world/GravityDrawer.tsx";
import type { SceneForm } from "../../kit/forms/CommandDrawer.tsx";
import { type Tool, type Tools, ToolsDrawer, useToolText } from "../../kit/forms/ToolsDrawer.tsx";
import { ActDrawer } from "./ActDrawer.tsx";

const GRANTS = { action: CirclePlus, reach: MoveHorizontal, enlist: UserPlus } as const;

/** What the GM can do to a character, or for them. */
export function CharacterTools({ character, ...form }: SceneForm & { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const text = useToolText();
  const absenceTool = useAbsenceTool();
  const { scene, onClose } = form;
  const { id: characterId, memberId, name } = character;
  const player = view.members.find(({ id }) => id === memberId);
  const fighting = fightOf(view, scene.id, characterId);
  const idle = fightAt(view, scene.id) && recruitsIn(view, scene).some(({ id }) => id === characterId);
  const grant = (what: keyof typeof GRANTS): Tool => ({
    icon: GRANTS[what],
    ...text(`gmFight.grant.${what}`),
    run: (send) => send("grant", { sceneId: scene.id, characterId, what }),
  });
  const tools: Tools = [
    idle && grant("enlist"),
    { icon: Dices, ...text("gmFight.actFor"), form: <ActDrawer {...form} characterId={characterId} /> },
    fighting && grant("action"),
    fighting && grant("reach"),
    { icon: HeartCrack, ...text("gmFight.harm"), form: <HarmDrawer {...form} characterId={characterId} /> },
    { icon: Star, ...text("gmFight.afflict"), form: <AfflictDrawer {...form} holderId={characterId} /> },
    {
      icon: SlidersHorizontal,
      ...text("effects.modifier"),
      form: <ModifierDrawer holderId={characterId} onClose={onClose} />,
    },
    { icon: Sparkle, ...text("effects.place"), form: <PlaceEffects holderId={characterId} onClose={onClose} /> },
    {
      icon: Backpack,
      title: t("items.give.button"),
      detail: t("items.give.detail"),
      form: <GiveItemsDrawer characterId={characterId} withLibrary onClose={onClose} />,
    },
    { icon: Magnet, ...text("world.own"), form: <GravityDrawer character={character} onClose={onClose} /> },
    { icon: ListChecks, ...text("gmFight.orders"), form: <OrdersDrawer characterId={characterId} onClose={onClose} /> },
    player && absenceTool(player, onClose),
  ];
  return <ToolsDrawer title={name} subtitle={player?.name} tools={tools} onClose={onClose} />;
}
