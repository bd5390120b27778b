import {
  Backpack,
  CalendarClock,
  Dices,
  Gem,
  HeartCrack,
  Mountain,
  Route,
  Skull,
  SlidersHorizontal,
  Sparkle,
  Sparkles,
  Star,
  Swords,
  Target,
  Zap,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { fightAt } from "../../../referee/fights/combatants.ts";
import { livingIn } from "../../../referee/options/scenes.ts";
import { useTable } from "../../client/table.tsx";
import { ModifierDrawer } from "../../features/effects/ModifierDrawer.tsx";
import { PlaceEffects } from "../../features/effects/place-effects.ts";
import { StartFightDrawer } from "../../features/fights/foes/StartFightDrawer.tsx";
import { NpcActDrawer } from "../../features/fights/npc-actions/NpcActDrawer.tsx";
import { AfflictDrawer, HarmDrawer } from "../../features/fights/rulings/HarmDrawers.tsx";
import { AwardDrawer } from "../../features/intrusions/AwardDrawer.tsx";
import { IntrudeDrawer } from "../../features/intrusions/IntrusionDrawers.tsx";
import { GiveToWhom } from "../../features/items/GiveToWhom.tsx";
import { LootDrawer } from "../../features/items/LootDrawer.tsx";
import { DiceDrawer } from "../../features/story/DiceDrawer.tsx";
import { SceneDrawer } from "../../features/story/SceneDrawer.tsx";
import { OfferDrawer } from "../../features/tasks/rating/OfferDrawer.tsx";
import { ClockDrawer } from "../../features/world/ClockDrawer.tsx";
import { JourneyDrawer } from "../../features/world/JourneyDrawer.tsx";
import type { SceneForm } from "../../kit/forms/CommandDrawer.tsx";
import { type Tools, ToolsDrawer, useToolText } from "../../kit/forms/ToolsDrawer.tsx";

interface RuleDrawerProps extends SceneForm {
  readonly start?: "task" | "intrusion" | undefined;
}

/** Everything that the GM can start in a scene. */
export function RulingsMenu({ start, ...form }: RuleDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters", "npcs", "fights");
  const text = useToolText();
  const { scene, onClose } = form;
  if (start) return start === "task" ? <OfferDrawer {...form} /> : <IntrudeDrawer {...form} />;
  const calm = !fightAt(view, scene.id);
  const tools: Tools = [
    calm && { icon: Swords, ...text("gmFight.start"), form: <StartFightDrawer {...form} /> },
    { icon: Target, ...text("tasks.offer"), form: <OfferDrawer {...form} /> },
    { icon: Zap, ...text("intrusions"), form: <IntrudeDrawer {...form} /> },
    view.npcs.length > 0 && { icon: Skull, ...text("gmFight.actNow"), form: <NpcActDrawer {...form} start="now" /> },
    { icon: HeartCrack, ...text("gmFight.harm"), form: <HarmDrawer {...form} /> },
    { icon: Star, ...text("gmFight.afflict"), form: <AfflictDrawer {...form} /> },
    { icon: SlidersHorizontal, ...text("effects.modifier"), form: <ModifierDrawer onClose={onClose} /> },
    { icon: Sparkle, ...text("effects.place"), form: <PlaceEffects onClose={onClose} /> },
    { icon: Sparkles, ...text("intrusions.award"), form: <AwardDrawer {...form} /> },
    { icon: Backpack, title: t("items.give.button"), detail: t("items.give.detail"), form: <GiveToWhom {...form} /> },
    { icon: Gem, ...text("stash.loot"), form: <LootDrawer {...form} /> },
    { icon: Mountain, ...text("world.around"), form: <SceneDrawer {...form} /> },
    calm &&
      livingIn(view.characters, scene.cast).length > 0 && {
        icon: Route,
        title: t("world.travel.plan"),
        detail: t("world.travel.planDetail"),
        form: <JourneyDrawer first={scene} onClose={onClose} />,
      },
    { icon: CalendarClock, ...text("world.clock"), form: <ClockDrawer onClose={onClose} /> },
    { icon: Dices, ...text("forms.act.dice"), form: <DiceDrawer {...form} characterId={null} /> },
  ];
  return <ToolsDrawer title={t("forms.gmTitle")} subtitle={scene.name} tools={tools} onClose={onClose} />;
}
